(version 5)

(exercise "4.79" "Rules with environments"
  (about "Apply rules in local environments, where the text renames their variables. Then think
          about rules inside rules, and about reasoning from a supposition. The exercise is
          open-ended.")
  (hints "A procedure's argument has a value before the call. What is different about a variable in
          a query?"
         "Let a variable be a name together with the environment that it belongs to. A binding's
          value must then keep its environment too.")

  (given "4.4")
  (changes apply-a-rule)
  (try (query-driver-loop)))

;;; The worked answer

;; This is an outline. The exercise is a research project.
;;
;; Environments. Each use of a rule makes a new, empty environment, and the rule's text is not
;; copied. A term is then a pair of a pattern and an environment, as a procedure is a pair of
;; a body and an environment. Two variables are the same only if both their names and their
;; environments are.
;;
;; Unification takes two such terms. Unlike an argument, a variable may be bound to a term
;; from the other environment that still has variables in it, and values flow in both
;; directions. So a binding holds a term, and looking it up goes on in that term's
;; environment. Each way of satisfying a query has bindings of its own, so they must still be
;; kept in frames, or else be undone on going back.
;;
;; Block structure. Give an environment a list of local rules, and a parent. To find the rules
;; for a pattern, look there first, and then outwards to the data base. A variable that is not
;; the local rule's own belongs to the enclosing rule.
;;
;; Supposition. (suppose P Q) evaluates Q in a new environment that has P as a local
;; assertion. Unlike a local rule, P must be seen by every rule that Q uses, wherever that was
;; defined. So suppositions are passed down from caller to callee, which is dynamic scope.
