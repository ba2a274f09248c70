;;; Streams. They are the student's own kind, if the student has one.

(define (allow-for-own-streams)
  (allow-for-own "streams" (equal? (first-of 3 (stream-of 1 2)) '(1 2))))

(define (first-of n stream)
  "(stream->list {stream} {n})"
  (cond ((stream-null? stream) '())
        ((= n 1) (list (stream-car stream)))
        (else (cons (stream-car stream) (first-of (- n 1) (stream-cdr stream))))))

(define (counting-from n)
  "(integers-starting-from {n})"
  (cons-stream n (counting-from (+ n 1))))

(define (stream-with items)
  "(list->stream {items})"
  (if (null? items) the-empty-stream (cons-stream (car items) (stream-with (cdr items)))))
(define (stream-of . items) "(stream {items})" (stream-with items))

;; These numbers, and then zeros for ever.
(define (series-with items)
  "(stream-append (list->stream {items}) (scale-stream ones 0))"
  (if (null? items)
      (cons-stream 0 (series-with '()))
      (cons-stream (car items) (series-with (cdr items)))))
(define (series . items)
  "(stream-append (stream {items}) (scale-stream ones 0))"
  (series-with items))

;; The first n terms of such a series, and of the product of two.
(define (padded n items) (take (append items (make-list n 0)) n))
(define (product-terms n a b)
  (build-list n (lambda (k) (apply + (map * (padded (+ k 1) a) (reverse (padded (+ k 1) b)))))))
