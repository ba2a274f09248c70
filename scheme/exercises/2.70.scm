(version 4)

(exercise "2.70" "Encoding a rock song"
  (about "Load your answers to exercises 2.68 and 2.69. song-bits is the song, encoded with song-tree."
         "fixed-length-bits is the number of bits that a code of fixed length would need.")
  (open-design)
  (given "2.3.4"
         (define song-weights '((a 2) (boom 1) (get 2) (job 2) (na 16) (sha 3) (yip 9) (wah 1)))
         (define song
           (let ((verse (append '(get a job sha) (make-list 8 'na))))
             (append verse verse '(wah) (make-list 9 'yip) '(sha boom)))))
  (ask song-tree song-bits fixed-length-bits)
  (example (equal? (decode song-bits song-tree) song) #t)
  (expect (length song-bits) 84)
  (expect (values fixed-length-bits) 108))
