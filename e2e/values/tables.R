# Writes a seeded table as R does, or checks that an export holds the same values.
# Usage: tables.R write SEED, or tables.R check SEED EXPORT...
given <- commandArgs(trailingOnly = TRUE)
set.seed(as.integer(given[2]))
rows <- 25
column <- function(edges, cells) sample(c(edges, cells)[1:rows])
words <- c("a, b", "say \"hi\"", "two words", "+", "-", "TRUE", "#1", "x;y", "12")
# R writes 15 digits, so no number has more.
frame <- data.frame(
  n = column(c(0L, NA), sample(-1e9:1e9, rows)),
  x = column(c(2, 1e5, 1e18, Inf, -Inf), as.numeric(sprintf("%.9g", rnorm(rows) * 10^sample(-15:15, rows, TRUE)))),
  flag = column(NA, runif(rows) < 0.5),
  clone = column("0E7", sprintf("%dE%d", sample(9, rows, TRUE), sample(12, rows, TRUE))),
  version = column(c("3.1", "3.10"), sprintf("3.%d", sample(20, rows, TRUE))),
  word = column(c(NA, words), sample(words, rows, TRUE))
)

if (given[1] == "write") {
  write.table(frame, "spaces.txt")
  write.table(frame, "tabs.tsv", sep = "\t")
  write.csv(frame, "comma.csv")
  write.csv2(frame, "german.csv")
}
for (path in given[-(1:2)]) {
  text <- c(output.clone = "character", output.version = "character")
  found <- read.csv(path, colClasses = text, na.strings = "")
  for (name in names(frame)) {
    cells <- found[[paste0("output.", name)]]
    if (name == "flag") cells <- as.logical(cells)
    if (!identical(cells, frame[[name]])) stop(path, ", ", name, ": ", toString(cells))
  }
}
