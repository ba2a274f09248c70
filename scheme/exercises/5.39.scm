(version 5)

(exercise "5.39" "Lexical addresses"
  (about "An address is (frame-number displacement), and both count from 0. Looking up *unassigned*
          is an error.")
  (hints "Both operations need the same pair: the one whose car holds the value. How do you get
          there without looking at any name?")

  (try (lexical-address-lookup '(0 1) (extend-environment '(a b) '(1 2) the-empty-environment))
       2)
  (ask (lexical-address-lookup address env) (lexical-address-set! address env value))
  (given "4.1")
  (define (built frames)
    (fold-right (lambda (values env)
                  (extend-environment (take '(a b c) (length values)) (list-copy values) env))
                the-empty-environment
                frames))
  (define (some-frames) (map (lambda (base) (iota (between 1 3) base)) (iota (between 1 3) 10 10)))
  (define (an-address frames)
    (let ((frame (pick (length frames)))) (list frame (pick (length (list-ref frames frame))))))
  (define (model-lookup address frames)
    (list-ref (list-ref frames (first address)) (second address)))
  (define (every-value env) (map frame-values env))
  (either ((as-theirs values (lambda (address) (cons (first address) (second address))))
           (setting (lexical-address-set! place env 0) (lexical-address-set! place 0 env)))
    (define (looked-up address frames)
      "the value at the address {address} among the frames {frames}"
      (lexical-address-lookup (as-theirs address) (built frames)))
    (define (after-setting address frames)
      "the frames {frames}, after setting the address {address} to 0,"
      (let ((env (built frames)) (place (as-theirs address)))
        setting
        (every-value env)))
    (guess "take an address that is a list of two numbers, and the book's environments"
      (expect (looked-up '(0 0) '((10))) 10))
    (for-any ((frames (some-frames)) (address (an-address frames)))
      (expect (looked-up address frames) (model-lookup address frames)))
    (expect (fails? (looked-up '(0 1) '((10 *unassigned*)))) #t)
    (guess "write it as (lexical-address-set! address env value)"
      (expect (pair? (after-setting '(0 0) '((10)))) #t))
    (for-any ((frames (some-frames)) (address (an-address frames)))
      (expect (after-setting address frames)
              (map (lambda (values)
                     (map (lambda (value) (if (= value (model-lookup address frames)) 0 value))
                          values))
                   frames)))))

;;; The worked answer

(define (frame-number address) (car address))
(define (displacement address) (cadr address))

;; The pair whose car is the value. No name is compared on the way to it.
(define (place-at address env)
  (list-tail (frame-values (list-ref env (frame-number address)))
             (displacement address)))

(define (lexical-address-lookup address env)
  (let ((value (car (place-at address env))))
    (if (eq? value '*unassigned*)
        (error "this variable is used before its definition:" address)
        value)))

(define (lexical-address-set! address env value)
  (set-car! (place-at address env) value))
