(version 4)

(exercise "5.9" "No operations on labels"
  (about "An operation may take registers and constants. A label is an error.")
  (try (make-machine '(a) (list (list 'list list)) '((assign a (op list) (const 1)))))
  (reads)
  (edits "5.2")
  (with "mining" "simulators")
  (frame (define (make-operation-exp exp machine labels operations) <??>))
  (define (operating-on inputs) `(here (assign b (const 2)) (assign a (op list) . ,inputs)))
  (expect (has-changed? "make-operation" "make-primitive") #t)
  (guess "keep the rest of the simulator as the book has it"
    (expect (a-after (counting-to 3)) 3))
  (expect (a-after (operating-on '((reg b) (const 1)))) '(2 1))
  (for-any 20 ((inputs (list-of 1 3 (one-of '(const 1) '(label here) '(reg b)))) (controller (operating-on inputs)))
    (expect (is-refused? controller) (and (member '(label here) inputs) #t)))
  (expect (a-after '((assign b (label end)) (assign a (const 1)) (goto (reg b)) (assign a (const 2)) end)) 1))
