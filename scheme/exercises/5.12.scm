(version 5)

(exercise "5.12" "What the assembler can tell about a machine"
  (about "Have a machine answer messages with its instructions, its entry points, its saved
          registers and the sources of each register. Try them on the Fibonacci machine.")
  (hints "Is there anything in the four lists that the controller's text does not already say?"
         "Each list is a filter and a map over the instructions, with the repeats removed.")

  (given "5.1")
  (changes make-machine)
  (try (show-code fibonacci-controller)))

;;; The worked answer

(define kinds '(assign test branch goto save restore perform))

(define (of-kind kind controller)
  (delete-duplicates (filter (lambda (text) (tagged-list? text kind)) controller)))

(define (entry-registers controller)
  (map register-exp-reg (filter register-exp? (map goto-dest (of-kind 'goto controller)))))

(define (stacked-registers controller)
  (delete-duplicates
   (map stack-inst-reg-name (append (of-kind 'save controller) (of-kind 'restore controller)))))

(define (sources-of name controller)
  (map (lambda (source) (if (operation-exp? source) source (car source)))
       (map assign-value-exp
            (filter (lambda (text) (eq? (assign-reg-name text) name))
                    (of-kind 'assign controller)))))

;; All four come from the controller's text. So the new machine is the old one, with more
;; messages.
(define make-plain-machine make-machine)

(define (make-machine register-names operations controller)
  (define machine (make-plain-machine register-names operations controller))
  (lambda (message)
    (cond ((eq? message 'instructions) (flatmap (lambda (kind) (of-kind kind controller)) kinds))
          ((eq? message 'entry-registers) (entry-registers controller))
          ((eq? message 'stacked-registers) (stacked-registers controller))
          ((eq? message 'sources) (lambda (name) (sources-of name controller)))
          (else (machine message)))))

(define machine (arithmetic-machine '(n val continue) fibonacci-controller))

(length (machine 'instructions)) ; => 18
(machine 'entry-registers) ; => (continue)
(machine 'stacked-registers) ; => (continue n val)
((machine 'sources) 'val) ; => (((op +) (reg val) (reg n)) (reg n))
