(version 5)

(exercise "1.24" "Timing the Fermat test"
  (about "Repeat the timings of exercise 1.22 with fast-prime?. Say how you expect the time near
          1,000,000 to compare with that near 1000, and explain any difference from what you
          measure.")
  (hints "How does the logarithm of 1,000,000 compare with that of 1000?"
         "Count the calls of expmod, and not the seconds. Then ask whether each multiplication takes
          the same time for a huge number as for a small one.")

  (given "1.2.6")
  (try ",time (fast-prime? 1000000000039 100)"))

;;; The worked answer

(define (timed-prime-test n)
  (define (report started)
    (if (fast-prime? n 100) (display (string " *** " (- (runtime) started)))))
  (newline)
  (display n)
  (report (runtime)))

;; Squaring n doubles its logarithm, so a prime near 1,000,000 should take about twice as long
;; as one near 1000. The counts agree: one Fermat test calls expmod 11 times for 1009, and 21
;; times for 1000003.
;;
;; Measured times can differ from that in two ways. For small numbers, the fixed costs of a
;; test make the ratio smaller. For numbers that do not fit in a machine word, each
;; multiplication itself takes longer as n grows, which makes the ratio larger.
