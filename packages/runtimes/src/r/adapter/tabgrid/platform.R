# Where webR differs from R on a scientist's own machine.

# Work that would go to other processes runs in turn, and leaves the caller's generator as it was.
in_turn <- function(work) {
  seed <- current_seed()
  on.exit(put_seed(seed))
  give_own_stream()
  work
}

replace_forks <- function(...) {
  replacements <- list(
    detectCores = function(all.tests = FALSE, logical = TRUE) 1L,
    mclapply = function(X, FUN, ..., mc.preschedule, mc.set.seed, mc.silent,
                        mc.cores = getOption("mc.cores", 2L), mc.cleanup, mc.allow.recursive) {
      if (mc.cores == 1 || length(X) < 2) lapply(X, FUN, ...) else in_turn(lapply(X, FUN, ...))
    }
  )
  for (name in names(replacements)) {
    unlockBinding(name, asNamespace("parallel"))
    assign(name, replacements[[name]], asNamespace("parallel"))
  }
}

# A library that is linked in mid-task would cost the worker its fresh start.
link_libraries <- function(nothing) {
  La_version()
  if (nzchar(system.file("libs", "cairo.so", package = "grDevices"))) grDevices::grSoftVersion()
  NULL
}

adapt_platform <- function() {
  options(expressions = 5000)
  setHook(packageEvent("parallel", "onLoad"), replace_forks)
  link_libraries()
  if (file.exists(".collation")) Sys.setlocale("LC_COLLATE", readLines(".collation", warn = FALSE))
}
