(version 5)

(exercise "2.74" "Records from divisions that each have their own format"
  (about "A file is its contents, tagged with its division. Each division puts two procedures in the
          table. (put 'record division (lambda (name contents) ...)) gives a record, or false.
          (put 'salary division (lambda (record) ...)) gives a number. Neither of them sees a tag."
         "get-record and find-employee-record give false, or else something that get-salary takes.
          Answer part d in a comment.")
  (hints "get-salary is given only a record. How can it know which division's procedure to use?"
         "Have get-record tag each record with the division of the file that it came from.")

  (open-design)
  (given put attach-tag
         ;; Here are two divisions to try your procedures on.
         (define north-file (attach-tag 'north '((al 5) (ann 10))))
         (define south-file (attach-tag 'south '((7 . cy) (20 . bo))))
         (define (install-divisions)
           (put 'record 'north assq)
           (put 'salary 'north cadr)
           (put 'record 'south (lambda (name rows) (find (lambda (row) (eq? (cdr row) name)) rows)))
           (put 'salary 'south car))
         (install-divisions))
  (ask (get-record name file) (get-salary record) (find-employee-record name files))
  ;; The student may have a table of their own.
  (install-divisions)
  (example (get-salary (get-record 'ann north-file)) 10)
  (expect (get-salary (get-record 'bo south-file)) 20)
  (expect (get-record 'bo north-file) #f)
  (for (((name salary) ('ann 10) ('bo 20)))
    (expect (get-salary (find-employee-record name (list north-file south-file))) salary))
  (expect (find-employee-record 'di (list north-file south-file)) #f))

;;; The worked answer

;; A file must carry its division's name, since that is the key to the table. The record gets
;; the same tag, so that get-salary can dispatch in its turn.
(define (get-record name file)
  (let ((record ((get 'record (type-tag file)) name (contents file))))
    (and record (attach-tag (type-tag file) record))))

(define (get-salary record)
  ((get 'salary (type-tag record)) (contents record)))

(define (find-employee-record name files)
  (and (not (null? files))
       (or (get-record name (car files))
           (find-employee-record name (cdr files)))))

;; Part d: a new company tags its file with a name of its own, and puts its two procedures in
;; the table under that name. Nothing at headquarters changes.
