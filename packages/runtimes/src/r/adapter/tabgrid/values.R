# Makes an output plain: NULL, single values, vectors with the class AsIs, and lists.

refuse <- function(...) stop(errorCondition(paste0(...), class = "tabgrid_refusal"))

as_array <- function(vector) structure(vector, class = "AsIs")

# Dates, times and factors become their text.
without_class <- function(x) {
  shape <- attributes(x)[intersect(c("names", "dim", "dimnames"), names(attributes(x)))]
  if (inherits(x, "POSIXt")) {
    x <- as.POSIXct(x)
    micros <- round(unclass(x) * 1e6)
    seconds <- format(.POSIXct(micros %/% 1e6, "UTC"), "%Y-%m-%dT%H:%M:%S")
    fraction <- sub("\\.?0+$", "", sprintf(".%06.0f", micros %% 1e6))
    return(ifelse(is.na(x), NA_character_, paste0(seconds, fraction, "Z")))
  }
  if (inherits(x, c("factor", "Date", "integer64"))) x <- as.character(x)
  attributes(x) <- shape
  x
}

plain_members <- function(members, path) {
  keys <- names(members)
  if (!is.null(keys) && (anyNA(keys) || !all(nzchar(keys)) || anyDuplicated(keys))) {
    refuse(path, " has names that are missing or come twice. Name each part once, or use unname().")
  }
  steps <- if (is.null(keys)) sprintf("[[%d]]", seq_along(members)) else paste0("$", keys)
  result <- lapply(seq_along(members), function(at) plain(members[[at]], paste0(path, steps[at])))
  names(result) <- keys
  result
}

# A list of the rows. Row names that are text go first, under the name "_row".
plain_frame <- function(frame, path) {
  columns <- as.list(frame)
  labels <- attr(frame, "row.names")
  if (is.character(labels)) columns <- c(list(`_row` = labels), columns)
  columns <- lapply(columns, function(column) {
    if (is.atomic(column) || inherits(column, "POSIXt")) without_class(column) else column
  })
  lapply(seq_len(nrow(frame)), function(row) {
    cells <- lapply(columns, function(column) if (is.null(dim(column))) column[[row]] else column[row, ])
    plain_members(cells, sprintf("%s[%d, ]", path, row))
  })
}

# By its first dimension, so a matrix is a list of rows.
plain_array <- function(x, path) {
  sizes <- dim(x)
  parts <- lapply(seq_len(sizes[1]), function(at) {
    if (length(sizes) == 1) return(x[[at]])
    array(x[slice.index(x, 1) == at], sizes[-1], dimnames(x)[-1])
  })
  names(parts) <- dimnames(x)[[1]]
  plain_members(parts, path)
}

plain <- function(x, path = "output") {
  if (is.null(x)) return(NULL)
  if (is.data.frame(x)) return(plain_frame(x, path))
  if (!(is.atomic(x) || is.list(x)) || is.complex(x) || is.raw(x)) {
    refuse(path, " is of type ", typeof(x), ", which JSON cannot hold. Return lists, data frames, numbers and text.")
  }
  is_array <- inherits(x, "AsIs")
  x <- without_class(x)
  if (length(dim(x)) == 2 && is.null(dimnames(x))) {
    return(lapply(seq_len(nrow(x)), function(row) plain(as_array(x[row, ]), path)))
  }
  if (length(dim(x)) > 1 || !is.null(dimnames(x))) return(plain_array(x, path))
  if (is.list(x) || !is.null(names(x))) return(plain_members(as.list(x), path))
  if (is.character(x) && !all(validUTF8(enc2utf8(x)))) refuse(path, " has text that is not UTF-8.")
  if (length(x) == 1 && !is_array && is.null(dim(x))) x else as_array(as.vector(x))
}
