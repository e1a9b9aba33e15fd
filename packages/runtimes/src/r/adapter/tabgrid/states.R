# Saved states whose bytes depend on their values alone, so that hosts can compare them by hash.
# R's own serialization also records how a vector has grown, the order in which an environment was
# filled, and the bits of a NaN.

is_shared <- function(env) {
  identical(env, globalenv()) || identical(env, baseenv()) || identical(env, emptyenv()) ||
    isNamespace(env) || any(vapply(seq_along(search()), function(at) identical(as.environment(at), env), NA))
}

# A copy of `x`, with each environment in it replaced by what `replace` gives.
rebuilt <- function(x, replace) {
  if (is.environment(x) || inherits(x, "tabgrid_reference")) return(replace(x))
  if (inherits(x, "tabgrid_function")) {
    parts <- rebuilt(unclass(x), replace)
    return(`attributes<-`(as.function(c(parts$formals, list(parts$body)), parts$env), parts$attributes))
  }
  shape <- attributes(x)
  shape[c("srcref", "srcfile", "wholeSrcref")] <- NULL
  if (typeof(x) == "closure") {
    x <- utils::removeSource(x)
    parts <- list(formals = as.list(formals(x)), body = body(x), env = environment(x), attributes = shape)
    parts[3:4] <- rebuilt(parts[3:4], replace)
    return(structure(parts, class = "tabgrid_function"))
  }
  if (typeof(x) == "externalptr") refuse("it holds a pointer to compiled code's own memory")
  if (is.null(x) || is.symbol(x) || is.primitive(x)) return(x)
  is_s4 <- isS4(x)
  if (!is.null(shape$row.names)) shape$row.names <- .row_names_info(x, 0L)
  if (typeof(x) == "S4") {
    for (name in names(shape)) attr(x, name) <- rebuilt(shape[[name]], replace)
    return(x)
  }
  attributes(x) <- NULL
  if (is.list(x)) x <- lapply(x, rebuilt, replace) else if (is.atomic(x)) x <- x[seq_along(x)]
  if (is.character(x)) x <- enc2utf8(x)
  if (is.double(x) && anyNA(x) && !("integer64" %in% shape$class)) {
    x[is.na(x)] <- ifelse(is.nan(x[is.na(x)]), NaN, NA_real_)
  }
  attributes(x) <- lapply(shape, rebuilt, replace)
  if (is_s4) asS4(x) else x
}

# The frame of a call that is running is not saved. It comes back as that of `run`.
encode_state <- function(state) {
  frames <- sys.frames()
  seen <- list()
  contents <- list()
  reference <- function(env) {
    if (is_shared(env)) return(env)
    at <- Position(function(each) identical(each, env), seen)
    if (any(vapply(frames, identical, NA, env))) {
      at <- 0L
    } else if (is.na(at)) {
      at <- length(seen) + 1L
      seen[[at]] <<- env
      keys <- sort(names(env), method = "radix")
      is_active <- vapply(keys, bindingIsActive, NA, env, USE.NAMES = FALSE)
      parts <- list(
        values = mget(keys[!is_active], env),
        active = sapply(keys[is_active], activeBindingFunction, env, simplify = FALSE),
        parent = parent.env(env),
        attributes = attributes(env)
      )
      parts <- rebuilt(parts, reference)
      contents[[at]] <<- parts
    }
    structure(list(at), class = "tabgrid_reference")
  }
  value <- rebuilt(state, reference)
  serialize(list(value = value, contents = contents), NULL, xdr = FALSE, version = 2)
}

decode_state <- function(saved, frame) {
  made <- lapply(saved$contents, function(each) new.env())
  resolve <- function(x) if (is.environment(x)) x else if (x[[1]] == 0) frame else made[[x[[1]]]]
  for (at in seq_along(made)) {
    parts <- rebuilt(saved$contents[[at]], resolve)
    env <- list2env(parts$values, made[[at]])
    for (key in names(parts$active)) makeActiveBinding(key, parts$active[[key]], env)
    parent.env(env) <- parts$parent
    attributes(env) <- parts$attributes
  }
  rebuilt(saved$value, resolve)
}
