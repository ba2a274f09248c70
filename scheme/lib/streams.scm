;;; Streams

;; The value of a promise, computed the first time that it is asked for.
(define (force promise)
  (let ((thunk (%promise-thunk promise)))
    (cond (thunk (%keep-promise! promise (thunk)))
          ((procedure? promise) (promise))  ; as section 3.5.1 builds them
          (else (%promise-value promise)))))

;; A promise that already has its value.
(define (make-promise x) (if (promise? x) x (delay x)))

;; The stream with no elements.
(define the-empty-stream '())
(define empty-stream the-empty-stream)
(define stream-nil the-empty-stream)

;; Racket puts off even the first pair of a stream, so there a promise of a stream is one too.
;; A stream from cons-stream stays a pair, since a student's own selectors take it apart.
(define %lazier? (memq (%dialect) '(racket scheme)))
(define (%rackets? stream)
  (and %lazier? (if (pair? stream) (%record? (car stream) %delayed-type) (promise? stream))))
(define (%forced stream) (if (promise? stream) (%forced (force stream)) stream))
(define-syntax %as-lazily-as
  (syntax-rules () ((_ source stream) (if (%rackets? source) (delay stream) stream))))

;; Whether the stream has no elements.
(define (stream-empty? stream) (and (not (pair? stream)) (null? (%forced stream))))
;; The same as stream-empty?.
(define stream-null? (if %lazier? stream-empty? null?))
(define empty-stream? stream-null?)
;; Whether x is a stream with at least one element.
(define (stream-pair? x) (and (pair? x) (promise? (cdr x))))
;; Whether x is a stream.
(define (stream? x) (or (null? x) (stream-pair? x) (and %lazier? (promise? x))))

;; (stream-cons first rest) Like cons-stream, but as in Racket the first element is delayed too.
(define-syntax stream-cons
  (syntax-rules () ((_ first rest) (cons-stream (%record #f %delayed-type (delay first)) rest))))
(define %delayed-type '(delayed promise))

;; The first element.
(define (stream-car stream)
  (let ((first (car (if (pair? stream) stream (%forced stream)))))
    (if (%record? first %delayed-type) (force (%record-ref first %delayed-type 1)) first)))
(define stream-first stream-car)
;; The stream of the other elements.
(define (stream-cdr stream) (force (cdr (if (pair? stream) stream (%forced stream)))))
;; The same, but under #lang racket the rest of a stream-cons is not yet computed.
(define (stream-rest stream) (if (%rackets? stream) (cdr (%forced stream)) (stream-cdr stream)))

;; The stream without its first k elements.
(define (stream-tail stream k) (if (= k 0) stream (stream-tail (stream-rest stream) (- k 1))))
;; The element at index k, counting from 0.
(define (stream-ref stream k) (stream-car (stream-tail stream k)))

;; The first k elements, as a list, which the stream procedures also accept.
(define (stream-head stream k) (stream->list (stream-take stream k)))

;; The stream of the first k elements.
(define (stream-take stream k)
  (cond ((= k 0) the-empty-stream)
        ((%rackets? stream)
         (delay (stream-cons (stream-car stream) (stream-take (stream-rest stream) (- k 1)))))
        (else (cons-stream (stream-car stream)
                           (if (= k 1)
                               the-empty-stream
                               (stream-take (stream-cdr stream) (- k 1)))))))

;; The stream of the results of calling proc on the elements; of several streams, in step.
(define (stream-map proc stream . streams)
  (cond ((%rackets? stream) (%lazy-map proc (cons stream streams)))
        ((or (null? stream) (memq '() streams)) the-empty-stream)
        ((null? streams)
         (cons-stream (proc (stream-car stream)) (stream-map proc (stream-cdr stream))))
        (else (cons-stream (apply proc (stream-car stream) (map stream-car streams))
                           (apply stream-map proc (stream-cdr stream) (map stream-cdr streams))))))

(define (%lazy-map proc streams)
  (delay (if (any stream-null? streams)
             the-empty-stream
             (stream-cons (apply proc (map stream-car streams))
                          (%lazy-map proc (map stream-rest streams))))))

;; The stream of the elements for which keep? is true.
(define (stream-filter keep? stream)
  ;; A promise holds on to its variables while it is forced. So the search moves this one along,
  ;; and what it has passed over is garbage.
  (define (from rest)
    (cond ((stream-null? rest) the-empty-stream)
          ((keep? (stream-car rest)) (set! stream rest) (found))
          (else (set! stream rest) (from (stream-cdr rest)))))
  (define (found) (cons-stream (stream-car stream) (from (stream-cdr stream))))
  (%as-lazily-as stream (from stream)))

;; Calls proc on the elements in order.
(define (stream-for-each proc stream)
  (do ((rest stream (stream-cdr rest))) ((stream-null? rest)) (proc (stream-car rest))))

;; The streams, one after the other.
(define (stream-append . streams)
  (cond ((null? streams) the-empty-stream)
        ((null? (cdr streams)) (car streams))
        (else (%as-lazily-as
               (car streams)
               (if (stream-null? (car streams))
                   (apply stream-append (cdr streams))
                   (cons-stream (car (%forced (car streams)))
                                (apply stream-append
                                       (stream-rest (car streams))
                                       (cdr streams))))))))

;; The elements as a list: all of them, or at most a given number.
(define (stream->list stream . most)
  (let gather ((stream stream) (left (%optional most 0 -1)))
    (cond ((or (= left 0) (stream-null? stream)) '())
          ((= left 1) (list (stream-car stream)))
          (else (cons (stream-car stream) (gather (stream-cdr stream) (- left 1)))))))

;; The elements of a list, as a stream.
(define (list->stream list)
  (if (null? list) the-empty-stream (cons-stream (car list) (list->stream (cdr list)))))
;; The stream of these elements. Under #lang racket, each is computed only when it is needed.
(define (stream . elements) (list->stream elements))
(define-syntax %lazy-stream
  (syntax-rules ()
    ((_) the-empty-stream)
    ((_ first . rest) (stream-cons first (%lazy-stream . rest)))))
;; The number of elements in a stream that ends.
(define (stream-length stream) (length (stream->list stream)))
