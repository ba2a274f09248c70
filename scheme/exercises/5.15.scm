(version 3)

(exercise "5.15" "Counting instructions"
  (about "The machine takes a message with count in its name, which prints the count and sets it to 0.")
  (reads)
  (edits "5.2")
  (with "mining" "simulators")
  (frame (define (make-new-machine) <??>))
  (define-once messages
    (let* ((quoted (append-map cdr (parts-that (lambda (form) (starts-with? form 'quote)) (written))))
           (cases (append-map (lambda (form) (atoms-in (map (lambda (it) (and (pair? it) (car it))) (cddr form))))
                              (parts-that (lambda (form) (and (starts-with? form 'case) (pair? (cdr form)))) (written))))
           (all (filter (lambda (it) (is-named? it "count" "num" "inst" "cnt")) (delete-duplicates (append quoted cases))))
           (own (filter-not (lambda (it) (is-named? it "install" "trace" "inc" "counter-")) all))
           (resets? (lambda (it) (is-named? it "reset" "init" "clear"))))
      (when (null? own) (lacking "the file has no message with `count` in its name"))
      (append (filter-not resets? own) (filter resets? own))))
  ;; The first number that one of the messages gives or prints. All of them are sent.
  (define (count-told machine)
    (define (numbers-from message)
      (let* ((value #f)
             (printed (with-output-to-string
                       (lambda () (set! value (attempt (lambda () (value-of (machine message)))))))))
        (append (numbers-in printed) (if (number? value) (list value) '()))))
    (or (find values (append-map numbers-from (messages)))
        (begin (doubt "no message was found that tells a number" "have (machine 'instruction-count) print it") 'nothing)))
  (define (counts-after controller)
    "running {controller}, and asking twice for the count"
    (let ((machine (machine-for controller)))
      (start machine)
      (let ((count (count-told machine)))
        (list count (count-told machine)))))
  (expect (has-changed? "machine") #t)
  (guess "keep the rest of the simulator as the book has it"
    (expect (a-after (counting-to 3)) 3))
  (for-any 8 ((limit (between 1 6)) (controller (counting-to limit)))
    (expect (counts-after controller) (list (+ 1 (* 3 limit)) 0)
      (mistake "the count is not set back to 0" (list (+ 1 (* 3 limit)) (+ 1 (* 3 limit)))))))
