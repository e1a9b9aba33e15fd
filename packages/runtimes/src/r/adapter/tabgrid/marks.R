# A resumed task runs the statements before its loop again. Each of them must draw and write what it
# did at first, while the loop goes on from the checkpoint. So each function that leads to a
# checkpoint gets a mark before each of its statements that is in no loop.

LOOPS <- c("for", "while", "repeat")

# `frames` are the calls of marked functions that led here through no loop. `replays` has the seed
# that each statement began with, if it drew something and ended. `aside` is the seed to go on from.
marking <- list2env(list(frames = list(), seen = character(), replays = list()))

is_call_to <- function(expr, names) is.call(expr) && is.symbol(expr[[1]]) && as.character(expr[[1]]) %in% names

current_seed <- function() get0(".Random.seed", globalenv(), inherits = FALSE)

put_seed <- function(seed) if (!is.null(seed)) assign(".Random.seed", seed, globalenv())

go_on <- function() {
  put_seed(marking$aside)
  marking$aside <- NULL
}

is_followed <- function(frame, caller) {
  is_frame <- function(each) identical(each$frame, frame)
  at <- Position(is_frame, marking$frames, nomatch = 0L)
  if (at > 0 || length(marking$frames) == 0) return(max(at, 1L))
  at <- Position(function(each) identical(each$frame, caller) && !each$is_loop, marking$frames, nomatch = 0L)
  if (at > 0) at + 1L else 0L
}

mark <- function(statement, is_loop) {
  if (!isTRUE(marking$is_on)) return()
  frame <- parent.frame()
  depth <- is_followed(frame, parent.frame(2))
  if (depth == 0) return()
  callers <- marking$frames[seq_len(depth - 1)]
  marking$frames <- c(callers, list(list(frame = frame, statement = statement, is_loop = is_loop)))
  place <- paste(vapply(marking$frames, `[[`, "", "statement"), collapse = " ")
  if (place %in% marking$seen) return()
  marking$seen <- c(marking$seen, place)

  if (!is.null(marking$before) && !identical(marking$before, current_seed())) {
    if (is.null(marking$replays[[marking$place]])) marking$replays[[marking$place]] <- marking$before
  }
  marking$place <- place
  if (identical(place, marking$saved$place)) {
    # This also undoes an app's own catching up with its generator.
    marking$aside <- marking$saved$seed
    marking$replays <- marking$saved$replays
  }
  if (is.null(marking$replays[[place]])) {
    go_on()
  } else {
    if (is.null(marking$aside)) marking$aside <- current_seed()
    put_seed(marking$replays[[place]])
  }
  marking$before <- current_seed()
  flush_files()
  host("mark", place)
}

# `expr` with a mark before each statement, in its braces and branches too.
with_marks <- function(expr, name) {
  count <- 0
  new_mark <- function(is_loop) {
    count <<- count + 1
    as.call(list(mark, paste0(name, ":", count), is_loop))
  }
  # `place` is where the statement is in its file, which a traceback shows.
  marked <- function(expr, place = NULL) {
    if (is_call_to(expr, "{")) {
      for (at in seq_along(expr)[-1]) expr[[at]] <- marked(expr[[at]], attr(expr, "srcref")[[at]])
      return(expr)
    }
    first <- new_mark(any(LOOPS %in% all.names(expr)) && !is_call_to(expr, c("if", "for")))
    if (is_call_to(expr, "if")) for (at in 3:length(expr)) expr[[at]] <- marked(expr[[at]], place)
    # What a loop goes over is a statement of its own.
    if (is_call_to(expr, "for")) expr[[3]] <- as.call(list(first_of, expr[[3]], new_mark(TRUE)))
    structure(call("{", first, expr), srcref = if (!is.null(place)) list(place, place, place))
  }
  marked(expr)
}

first_of <- function(first, second) {
  force(first)
  force(second)
  first
}

mark_functions <- function() {
  functions <- Filter(function(each) typeof(each) == "closure", as.list(globalenv()))
  words <- lapply(functions, function(each) all.names(body(each)))
  leading <- "checkpoint"
  repeat {
    more <- setdiff(names(Filter(function(each) any(leading %in% each), words)), leading)
    if (length(more) == 0) break
    leading <- c(leading, more)
  }
  for (name in intersect(leading, names(functions))) {
    changed <- functions[[name]]
    body(changed) <- with_marks(body(changed), name)
    assign(name, changed, globalenv())
  }
}

flush_files <- function() {
  for (number in setdiff(getAllConnections(), 0:2)) {
    connection <- getConnection(number)
    if (inherits(connection, "file") && isOpen(connection, "write")) flush(connection)
  }
}
