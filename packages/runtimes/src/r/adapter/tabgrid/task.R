# The `task` that an app is given.

setup_task <- function(files) {
  task <- new.env(parent = emptyenv())
  task$files <- as.character(files)
  task$random <- function() host("random")
  task$file <- function(name) {
    if (!(name %in% files)) refuse("The bag has no file named \"", name, "\". Submit one with --file.")
    readBin(file.path(app$folder, name), "raw", file.size(file.path(app$folder, name)))
  }
  task
}

row_task <- function(job, shared) {
  task <- setup_task(job$files)
  task$index <- job$index
  task$shared <- shared
  task$parents <- job$parents
  delayedAssign("parent_rows", assign.env = task, {
    if (is.character(job$parent_inputs)) refuse(job$parent_inputs)
    row <- function(id, input, output) list(id = id, input = input, output = output)
    unname(Map(row, names(job$parents), job$parent_inputs, job$parents))
  })
  task
}

running <- new.env()

restore <- function(task, bytes) {
  saved <- tryCatch(unserialize(bytes), error = function(error) refuse("The checkpoint is unreadable."))
  marking$saved <- saved$value[c("seed", "place", "replays")]
  marking$replays <- marking$saved$replays
  marking$aside <- marking$saved$seed
  delayedAssign("restored", assign.env = task, {
    # An app with no marks shows only by this that it is about to go on.
    if (length(marking$seen) == 0) go_on()
    decode_state(saved, if (length(marking$frames) > 0) marking$frames[[1]]$frame else globalenv())$state
  })
}

hosted_task <- function(job, shared) {
  task <- row_task(job, shared)
  task$restored <- NULL
  bytes <- host("restored")
  if (!is.null(bytes)) restore(task, bytes)
  task$checkpoint <- function(state, progress = NULL) {
    running$state <- state
    marking$before <- NULL
    if (!is.null(marking$aside)) go_on()
    host("checkpoint", !is.null(state), if (!is.null(progress)) as.double(progress))
    # Keeping it would make R copy the state at the app's next change.
    running$state <- NULL
    invisible()
  }
  task$preview <- function(picture) {
    running$picture <- picture
    invisible(host("preview"))
  }
  task$save_file <- function(name, content) {
    invisible(host("save_file", as.character(name), bytes_of(content)))
  }
  task
}

# Several texts are lines.
bytes_of <- function(content) {
  if (is.raw(content)) content else charToRaw(enc2utf8(paste(content, collapse = "\n")))
}

snapshot <- function(nothing) {
  flush_files()
  saved <- list(state = running$state, seed = current_seed(), place = marking$place, replays = marking$replays)
  tryCatch(encode_state(saved), error = function(error) {
    paste0("task$checkpoint cannot save the state: ", conditionMessage(error), ".")
  })
}

picture <- function(nothing) {
  reply({
    shown <- if (is.function(running$picture)) running$picture() else running$picture
    # Twice what is shown. Taking no more keeps a large matrix cheap.
    thinned <- function(size) seq(1, size, by = ceiling(max(NROW(shown), NCOL(shown)) / 192))
    if (is.matrix(shown)) {
      shown <- shown[thinned(nrow(shown)), thinned(ncol(shown)), drop = FALSE]
      list(width = ncol(shown), height = nrow(shown), values = as_array(as.double(t(shown))))
    } else {
      as_array(as.double(shown[thinned(length(shown))]))
    }
  })
}
