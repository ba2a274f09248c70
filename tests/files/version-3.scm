(version 3)

(exercise "greeting" "A form that is not Scheme"
  (reads)
  (with "mining")
  (define (the-word)
    "looking for (greeting word)"
    (let ((found (parts-that (lambda (form) (starts-with? form 'greeting)) (written))))
      (if (null? found) (lacking "there is no greeting") (cadar found))))
  (expect (the-word) 'hello))
