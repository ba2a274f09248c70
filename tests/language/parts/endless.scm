(load "endless.scm")
