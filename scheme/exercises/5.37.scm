(version 5)

(exercise "5.37" "A compiler that always saves"
  (about "Make preserving always save and restore. Compile some simple expressions, and compare the
          code.")
  (hints "Which test makes preserving leave a register alone? Compile a constant first, and then
          (f x).")

  (given "5.5")
  (changes preserving)
  (try (show-code (compile '(f x) 'val 'next))))

;;; The worked answer

(define (saves exp)
  (length (filter (lambda (statement) (tagged-list? statement 'save))
                  (statements (compile exp 'val 'next)))))

(define factorial '(define (factorial n) (if (= n 1) 1 (* (factorial (- n 1)) n))))

(map saves (list 1 '(f x) factorial)) ; => (0 0 6)

(define (preserving registers a b)
  (define (protect register code)
    (make-instruction-sequence (list-union (list register) (registers-needed code))
                               (list-difference (registers-modified code) (list register))
                               (append (list (list 'save register))
                                       (statements code)
                                       (list (list 'restore register)))))
  (append-instruction-sequences (accumulate protect a (reverse registers)) b))

;; Even a constant now saves continue, which it does not change. In (f x), env, proc and
;; continue are saved around lookups that change none of them. All these new saves are
;; useless.
(map saves (list 1 '(f x) factorial)) ; => (1 8 45)
