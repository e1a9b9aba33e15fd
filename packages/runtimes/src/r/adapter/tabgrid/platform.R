# Where webR differs from R on a scientist's own machine.

# Returns a function that puts these variables back as they are now.
keep_variables <- function(place, names) {
  names <- Filter(function(name) exists(name, place, inherits = FALSE) && !bindingIsActive(name, place), names)
  # An argument that is missing, or that cannot be computed, has no value to keep.
  kept <- lapply(names, function(name) tryCatch(mget(name, place), error = function(error) NULL))
  is_locked <- function(name) exists(name, place, inherits = FALSE) && bindingIsLocked(name, place)
  function() {
    for (each in kept) {
      if (length(each) && !is_locked(names(each))) list2env(each, place)
    }
  }
}

# The same for all that `worker` can set with `<<-`: the globals, and the variables around it that it names.
keep_surroundings <- function(worker) {
  globals <- function() setdiff(ls(globalenv(), all.names = TRUE), ".Random.seed")
  before <- globals()
  undo <- list(keep_variables(globalenv(), before))
  named <- unique(all.names(body(worker)))
  place <- if ("<<-" %in% named) environment(worker)
  while (!is.null(place) && environmentName(place) == "") {
    undo <- c(undo, keep_variables(place, named))
    place <- parent.env(place)
  }
  function() {
    rm(list = setdiff(globals(), before), envir = globalenv())
    for (each in undo) each()
  }
}

# Work that would go to other processes runs in turn. It leaves the caller's generator and variables as they were.
in_turn <- function(worker, work) {
  seed <- current_seed()
  on.exit(put_seed(seed))
  give_own_stream()
  put_back <- keep_surroundings(worker)
  on.exit(put_back(), add = TRUE)
  work
}

replace_forks <- function(...) {
  replacements <- list(
    detectCores = function(all.tests = FALSE, logical = TRUE) 1L,
    mclapply = function(X, FUN, ..., mc.preschedule, mc.set.seed, mc.silent,
                        mc.cores = getOption("mc.cores", 2L), mc.cleanup, mc.allow.recursive) {
      FUN <- match.fun(FUN)
      if (mc.cores == 1 || length(X) < 2) lapply(X, FUN, ...) else in_turn(FUN, lapply(X, FUN, ...))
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
