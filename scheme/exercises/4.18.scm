(version 5)

(exercise "4.18" "Another way to scan out definitions"
  (about "Say whether solve works if its definitions are scanned out as in this exercise, and as in
          the text. You can write out both by hand, and run them.")
  (hints "Which of the two definitions in solve needs the value of the other at once, and which only
          later?"
         "(delay dy) does not look at dy yet, but (stream-map f y) looks at y straight away. Has y
          been assigned by then?")

  (given "3.5.4")
  (try (stream-ref (solve (lambda (y) y) 1 0.001) 1000)))

;;; The worked answer

;; The text's way works. y is assigned first, and its expression only delays dy. So y is a
;; stream by the time that stream-map needs it.
(define (solve-as-in-the-text f y0 dt)
  (let ((y '*unassigned*) (dy '*unassigned*))
    (set! y (integral (delay dy) y0 dt))
    (set! dy (stream-map f y))
    y))

(stream-ref (solve-as-in-the-text (lambda (y) y) 1 1) 10) ; => 1024

;; The new way fails. Both expressions are evaluated before either variable is assigned, so
;; stream-map gets a y that is still unassigned.
(define (solve-the-new-way f y0 dt)
  (let ((y '*unassigned*) (dy '*unassigned*))
    (let ((a (integral (delay dy) y0 dt))
          (b (stream-map f y)))
      (set! y a)
      (set! dy b))
    y))
