;;; 1.12
(define (pascal row place) (if (< 1 place row) (+ (pascal (- row 1) (- place 1)) (pascal (- row 1) place)) 1))

;;; 1.38
(define (approximate-e k)
  (+ 2 (cont-frac (const 1.) (lambda (i) (if (= (remainder i 3) 2) (* 2/3 (+ i 1)) 1)) k)))

;;; 3.79
(define (solve-2nd f dt y0 dy0) (cons-stream y0 (solve-2nd f dt (+ y0 (* dt dy0)) (+ dy0 (* dt (f dy0 y0))))))

;;; 4.36
(define (a-pythagorean-triple)
  (let* ((k (an-integer-starting-from 1)) (j (an-integer-between 1 k)) (i (an-integer-between 1 j)))
    (require (= (square k) (+ (square i) (square j))))
    (list i j k)))

;;; 4.56
(define queries
  '((and (supervisor ?who (Bitdiddle Ben)) (address ?who ?where))
    (and (salary (Bitdiddle Ben) ?bens) (salary ?who ?pay) (lisp-value < ?pay ?bens))
    (and (supervisor ?who ?boss) (job ?boss ?job) (not (job ?boss (computer . ?title))))))

;;; 4.57
(add-rules!
 '((rule (can-replace ?person-1 ?person-2)
         (and (job ?person-1 ?job-1) (job ?person-2 ?job-2)
              (or (same ?job-1 ?job-2) (can-do-job ?job-1 ?job-2))
              (not (same ?person-1 ?person-2))))))

;;; 4.58
(add-rules!
 '((rule (big-shot ?person ?division)
         (and (job ?person (?division . ?title))
              (not (and (supervisor ?person ?boss) (job ?boss (?division . ?other))))))))

;;; 4.59
(add-rules!
 '((meeting computer (Wednesday 3pm)) (meeting accounting (Monday 9am))
   (rule (meeting-time ?person ?day-and-time)
         (or (meeting whole-company ?day-and-time)
             (and (job ?person (?division . ?title)) (meeting ?division ?day-and-time))))))

;;; 4.62
(add-rules!
 '((rule (last-pair (?x) (?x)))
   (rule (last-pair (?first . ?rest) ?end) (last-pair ?rest ?end))))

;;; 4.63
(add-rules!
 '((son Al Bo) (wife Bo Di) (son Di Jo)
   (rule (grandson ?g ?s) (and (son ?g ?f) (son ?f ?s)))
   (rule (son ?m ?s) (and (wife ?m ?w) (son ?w ?s)))))

;;; 4.68
(add-rules!
 '((rule (reverse () ()))
   (rule (reverse (?first . ?rest) ?all) (and (reverse ?rest ?back) (append-to-form ?back (?first) ?all)))))

;;; 4.69
(add-rules!
 '((son Al Bo) (son Bo Cy) (son Cy Ed)
   (rule (grandson ?man ?heir) (and (son ?man ?son) (son ?son ?heir)))
   (rule ((grandson) ?x ?y) (grandson ?x ?y))
   (rule ((great . ?rel) ?x ?y) (and (son ?x ?z) (?rel ?z ?y)))))

;;; 5.2
(define factorial-machine
  (make-machine '(n product) `((= ,=) (* ,*) (- ,-))
    '((assign product (const 1))
      again (test (op =) (reg n) (const 0)) (branch (label done))
      (assign product (op *) (reg product) (reg n)) (assign n (op -) (reg n) (const 1)) (goto (label again))
      done)))

;;; 5.3
(define sqrt-machine
  (make-machine '(x guess t) `((square ,square) (- ,-) (abs ,abs) (< ,<) (/ ,/) (average ,average))
    '((assign guess (const 1.))
      again (assign t (op square) (reg guess)) (assign t (op -) (reg t) (reg x)) (assign t (op abs) (reg t))
      (test (op <) (reg t) (const .001)) (branch (label done))
      (assign t (op /) (reg x) (reg guess)) (assign guess (op average) (reg t) (reg guess)) (goto (label again))
      done)))

;;; 5.4
(define recursive-machine
  (make-machine '(b n val continue) `((= ,=) (- ,-) (* ,*))
    '((assign continue (label done))
      down (test (op =) (reg n) (const 0)) (branch (label base))
      (save continue) (assign continue (label up)) (assign n (op -) (reg n) (const 1)) (goto (label down))
      up (restore continue) (assign val (op *) (reg b) (reg val)) (goto (reg continue))
      base (assign val (const 1)) (goto (reg continue))
      done)))
(define iterative-machine
  (make-machine '(b n product) `((zero? ,zero?) (* ,*) (dec ,dec))
    '((assign product (const 1))
      again (test (op zero?) (reg n)) (branch (label end))
      (assign product (op *) (reg product) (reg b)) (assign n (op dec) (reg n)) (goto (label again))
      end)))

;;; 5.21
(define adding-machine
  (make-machine '(tree val t continue) `((null? ,null?) (not-pair? ,(negate pair?)) (car ,car) (cdr ,cdr) (+ ,+))
    '((assign continue (label done))
      top (assign val (const 0)) (test (op null?) (reg tree)) (branch (label return))
      (assign val (const 1)) (test (op not-pair?) (reg tree)) (branch (label return))
      (save continue) (save tree) (assign tree (op car) (reg tree)) (assign continue (label left)) (goto (label top))
      left (restore tree) (save val) (assign tree (op cdr) (reg tree)) (assign continue (label right)) (goto (label top))
      right (restore t) (assign val (op +) (reg val) (reg t)) (restore continue)
      return (goto (reg continue))
      done)))
(define counting-machine
  (make-machine '(tree n continue) `((null? ,null?) (pair? ,pair?) (car ,car) (cdr ,cdr) (+ ,+))
    '((assign continue (label done)) (assign n (const 0))
       top (test (op null?) (reg tree)) (branch (label return)) (test (op pair?) (reg tree)) (branch (label both))
       (assign n (op +) (reg n) (const 1))
       return (goto (reg continue))
       both (save continue) (save tree) (assign tree (op car) (reg tree)) (assign continue (label left)) (goto (label top))
       left (restore tree) (restore continue) (assign tree (op cdr) (reg tree)) (goto (label top))
       done)))

;;; 5.22
(define append-machine
  (make-machine '(x y val continue) `((null? ,null?) (car ,car) (cdr ,cdr) (cons ,cons))
    '((assign continue (label done))
      down (test (op null?) (reg x)) (branch (label return))
      (save continue) (save x) (assign x (op cdr) (reg x)) (assign continue (label up)) (goto (label down))
      up (restore x) (restore continue) (assign x (op car) (reg x)) (assign y (op cons) (reg x) (reg y))
      return (goto (reg continue))
      done (assign val (reg y)))))
(define append!-machine
  (make-machine '(x y t) `((null? ,null?) (cdr ,cdr) (set-cdr! ,set-cdr!))
    '(again (assign t (op cdr) (reg x)) (test (op null?) (reg t)) (branch (label end))
      (assign x (reg t)) (goto (label again))
      end (perform (op set-cdr!) (reg x) (reg y)))))
