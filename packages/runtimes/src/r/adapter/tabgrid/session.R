# Sources the app, and runs one task. JavaScript then winds R back for the next.

CLOCKS <- c("Sys.time", "Sys.Date", "date", "proc.time")
MOST_CALLS <- 30

app <- new.env()

connect <- function(entry) {
  app$entry <- entry
}

host <- function(name, first = NULL, second = NULL) {
  answer <- .Call(app$entry, name, first, second)
  if (is.list(answer)) refuse(answer$fault) else answer
}

known_task <- function(nothing) sprintf("%.0f %.17g", 3^40, sqrt(2))

# Each call with the line that it was made from, as far as those are the app's.
traceback_of <- function(calls) {
  lines <- vapply(calls, function(call) {
    place <- attr(call, "srcref")
    if (is.null(place)) return("")
    sprintf("  %s:%d: %s", attr(place, "srcfile")$filename, place[1], trimws(as.character(place)[1]))
  }, "")
  utils::tail(rle(lines[nzchar(lines)])$values, MOST_CALLS)
}

describe <- function(error, calls) {
  message <- conditionMessage(error)
  call <- conditionCall(error)
  if (!inherits(error, "tabgrid_refusal")) {
    is_own <- is.null(call) || is_call_to(call, c("eval", "parse"))
    message <- if (is_own) paste("Error:", message) else sprintf("Error in %s: %s", deparse(call)[1], message)
  }
  message <- iconv(enc2utf8(message), "UTF-8", "UTF-8", sub = "byte")
  list(message = message, traceback = paste(c(message, traceback_of(calls)), collapse = "\n"))
}

reply <- function(work) {
  calls <- NULL
  tryCatch(
    withCallingHandlers(list(output = work), error = function(error) calls <<- sys.calls()),
    error = function(error) describe(error, calls)
  )
}

# The whole state of the generator is drawn. With set.seed's 32 bits, rows would share streams.
give_own_stream <- function(bytes = host("random_bytes", 4 * 625)) {
  words <- readBin(bytes, "integer", 625, endian = "little")
  words[is.na(words)] <- 0L
  set.seed(words[1])
  if (RNGkind()[1] == "Mersenne-Twister") put_seed(c(current_seed()[1:2], words[-1]))
}

reads_clock <- function(expr) {
  if (!is.call(expr) || is_call_to(expr, "function")) return(FALSE)
  is_call_to(expr, CLOCKS) || any(vapply(as.list(expr), reads_clock, NA))
}

load_app <- function(bag) {
  options(keep.source = TRUE, warn = 1)
  source(app$file, encoding = "UTF-8")
  if (!is.function(get0("run", globalenv(), inherits = FALSE))) {
    refuse(app$file, " has no function named run. Write \"run <- function(input, task)\".")
  }
  setup <- get0("setup", globalenv(), mode = "function", inherits = FALSE)
  # A `setup` whose result nothing reads is a helper that happens to have the name.
  code <- unlist(lapply(list.files(pattern = "\\.[Rr]$", recursive = TRUE), readLines, warn = FALSE))
  if (!is.null(setup) && any(grepl("\\$shared\\b", code, useBytes = TRUE))) {
    app$shared <- if (length(formals(setup)) > 0) setup(bag) else setup()
  }
}

prepare <- function(job) {
  app$file <- job$app
  app$folder <- getwd()
  app$bag <- setup_task(job$files)
  reply({
    adapt_platform()
    give_own_stream()
    for (name in job$namespaces) requireNamespace(name, quietly = TRUE)
    if (!job$is_script) {
      # What the top level makes of the time, such as a seed, must be each task's own.
      app$loads_again <- any(vapply(parse(app$file, encoding = "UTF-8"), reads_clock, NA))
      app$first_seed <- current_seed()
      load_app(app$bag)
      mark_functions()
    }
    gc()
    NULL
  })
}

execute <- function(job) {
  reply({
    if (app$loads_again) {
      put_seed(app$first_seed)
      load_app(app$bag)
      mark_functions()
    }
    give_own_stream()
    task <- hosted_task(job, app$shared)
    input <- job$input
    run <- get("run", globalenv())
    marking$is_on <- TRUE
    output <- run(input, task)
    close_files()
    plain(output)
  })
}

close_files <- function() {
  grDevices::graphics.off()
  closeAllConnections()
}

begin_script <- function(variables) {
  for (each in variables) {
    do.call(Sys.setenv, structure(list(sub("^[^=]*=", "", each)), names = sub("=.*", "", each)))
  }
  give_own_stream()
  NULL
}
