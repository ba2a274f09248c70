(version 5)

(exercise "5.51" "A Scheme in C"
  (about "Translate the controller into C, or another low-level language, and write the storage that
          it needs.")
  (hints "What does each part of the machine become: a register, a label, the stack, an operation?
          What does the underlying Scheme do for the simulator that nothing will do for you?"
         "Start with values and pairs, then reading and printing, then the controller. Add the
          garbage collector last, but plan for it from the start.")

  (given "5.4")
  (try (show-code eceval-controller)))

;;; The worked answer

;; This is an outline. The exercise is a large project, in another language.
;;
;; Values. Use a struct with a type tag and a union, for a number, a symbol, the index of a
;; pair, a primitive or a label. Keep the pairs in two arrays, as in section 5.3.1. Intern the
;; symbols, so that eq? need not compare their letters.
;;
;; Input and output. Write a reader that makes lists by recursive descent, and a printer.
;;
;; The machine. Each register is a global variable, and the stack is an array. Each operation
;; is a small function. The controller is one function with a label for each of its labels.
;; Standard C cannot keep a label in a variable, so continue holds a member of an enum, and
;; (goto (reg continue)) is a switch. Nothing in it calls itself, so tail calls take no room.
;;
;; Storage. When the arrays are full, stop and copy, as in section 5.3.2. The roots are the
;; registers, the stack and the global environment. The trap is a pair that is held only in a
;; local variable of C while cons is called: the collector moves it, and the variable is left
;; behind. Collect only at eval-dispatch, with room to spare, or keep such values on the
;; stack.
;;
;; Test it with the programs of exercises 5.26 to 5.29, whose counts of pushes should come out
;; the same.
