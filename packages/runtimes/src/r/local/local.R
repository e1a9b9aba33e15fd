# Runs one row on the scientist's own R. It follows the glue that hosts run, and takes the host's place.

ROOT <- normalizePath("..")

drawer <- function(name, what) {
  path <- file.path(ROOT, name)
  values <- readBin(path, what, file.size(path))
  used <- 0
  function(count = 1) {
    used <<- used + count
    if (used > length(values)) refuse("it draws more of the task's random numbers than were prepared")
    values[used - count + seq_len(count)]
  }
}

random_bytes <- drawer("task.bytes", "raw")
draw <- drawer("setup.random", "double")

host <- function(name, first = NULL, second = NULL) {
  if (name == "save_file") {
    dir.create(dirname(first), showWarnings = FALSE, recursive = TRUE)
    writeBin(second, first)
  }
  switch(name, random = draw(), random_bytes = random_bytes(first))
}

json_texts <- function(texts) {
  vapply(enc2utf8(texts), USE.NAMES = FALSE, FUN.VALUE = "", function(text) {
    codes <- utf8ToInt(text)
    is_plain <- codes > 31 & !(codes %in% c(34, 92))
    parts <- ifelse(is_plain, intToUtf8(codes, multiple = TRUE), sprintf("\\u%04x", codes))
    paste0("\"", paste(parts, collapse = ""), "\"")
  })
}

json_of <- function(x) {
  if (is.null(x)) return("null")
  if (is.list(x)) {
    parts <- vapply(x, json_of, "")
  } else if (is.numeric(x)) {
    words <- sub("Inf", "Infinity", paste0("{\"$number\":\"", unclass(x), "\"}"))
    parts <- ifelse(is.finite(x), sprintf("%.17g", as.double(x)), ifelse(is.na(x) & !is.nan(x), "null", words))
  } else {
    parts <- ifelse(is.na(x), "null", if (is.character(x)) json_texts(unclass(x)) else tolower(x))
  }
  if (!is.null(names(x))) return(paste0("{", paste(json_texts(names(x)), parts, sep = ":", collapse = ","), "}"))
  if (is.list(x) || inherits(x, "AsIs")) paste0("[", paste(parts, collapse = ","), "]") else parts
}

started <- NULL
clock <- function() {
  now <- base::Sys.time()
  if (is.null(started)) started <<- now
  .POSIXct(job$seconds + (unclass(now) - unclass(started)))
}
attach(list(Sys.time = clock, Sys.Date = function() as.Date(clock())), name = "tabgrid", warn.conflicts = FALSE)

if (job$is_script) give_own_stream()

options(tabgrid.run = function() {
  app$file <- job$app
  app$folder <- getwd()
  app$loads_again <- FALSE
  load_app(setup_task(job$files))
  draw <<- drawer("task.random", "double")
  answer <- execute(c(job, list(parents = list(), parent_inputs = list())))
  if (!is.null(answer$message)) stop(answer$message, call. = FALSE)
  writeLines(json_of(answer$output), file.path(ROOT, "output.json"), useBytes = TRUE)
})
