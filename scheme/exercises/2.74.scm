(version 4)

(exercise "2.74" "Records from divisions that each have their own format"
  (about "A file is its contents, tagged with its division. Each division puts two procedures in the table:"
         "(put 'record division (lambda (name contents) ...)) gives a record, or false, and"
         "(put 'salary division (lambda (record) ...)) gives a number. Neither of them sees a tag."
         "get-record and find-employee-record give false, or else something that get-salary takes.")
  (open-design)
  (given put attach-tag)
  (ask (get-record name file) (get-salary record) (find-employee-record name files))
  (put 'record 'north assq)
  (put 'salary 'north cadr)
  (put 'record 'south (lambda (name rows) (find (lambda (row) (eq? (cdr row) name)) rows)))
  (put 'salary 'south car)
  (define (north-file) "[a file in which ann earns 10]" (attach-tag 'north '((al 5) (ann 10))))
  (define (south-file) "[another division's file, in which bo earns 20]" (attach-tag 'south '((7 . cy) (20 . bo))))
  (expect (get-salary (get-record 'ann (north-file))) 10)
  (expect (get-salary (get-record 'bo (south-file))) 20)
  (expect (get-record 'bo (north-file)) #f)
  (for (((name salary) ('ann 10) ('bo 20)))
    (expect (get-salary (find-employee-record name (list (north-file) (south-file)))) salary))
  (expect (find-employee-record 'di (list (north-file) (south-file))) #f))
