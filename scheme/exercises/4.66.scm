(version 5)

(exercise "4.66" "Adding up the results of a query"
  (about "Say what Ben has noticed, and how it can be mended.")
  (hints "What would his scheme give for the total salary of the wheels?"
         "Repeats must be removed before adding. Is it right to remove equal amounts, or should you
          compare something else?")

  (given "4.4")
  (try (query-results '(and (wheel ?who) (salary ?who ?amount)))))

;;; The worked answer

;; One answer may come in several frames, so his sum would count Warbucks's salary four times.
(define answers (query-results '(and (wheel ?who) (salary ?who ?amount))))

(define (total answers)
  (accumulate + 0 (map (lambda (answer) (caddr (caddr answer))) answers)))

(total answers) ; => 660000

;; He can instantiate the whole query in each frame, and drop the repeats among those answers.
;; It would be wrong to drop equal amounts, since two people may earn the same.
(total (delete-duplicates answers)) ; => 210000
