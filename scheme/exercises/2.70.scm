(version 5)

(exercise "2.70" "Encoding a rock song"
  (about "song-bits is the song, encoded with song-tree. fixed-length-bits is the number of bits
          that a code of fixed length would need. Your answers to exercises 2.68 and 2.69 are
          loaded.")
  (hints "How many bits does it take to tell eight symbols apart, if every code has the same
          length?")

  (continues "2.68" "2.69")
  (open-design)
  (given "2.3.4"
         (define song-weights '((a 2) (boom 1) (get 2) (job 2) (na 16) (sha 3) (yip 9) (wah 1)))
         (define song
           (let ((verse (append '(get a job sha) (make-list 8 'na))))
             (append verse verse '(wah) (make-list 9 'yip) '(sha boom)))))
  (ask song-tree song-bits fixed-length-bits)
  (example (equal? (decode song-bits song-tree) song) #t)
  (expect (length song-bits) 84)
  (define (is-right? bits)
    (or (eqv? bits (* 3 (length song))) (complain "fixed-length-bits is not " bits)))
  (expect (is-right? fixed-length-bits) #t))

;;; The worked answer

(define song-tree (generate-huffman-tree song-weights))
(define song-bits (encode song song-tree))

(length song-bits) ; => 84

;; Three bits tell eight symbols apart.
(define fixed-length-bits (* 3 (length song)))

fixed-length-bits ; => 108
