is_prime <- function(n) n > 1 && (n < 4 || all(n %% 2:floor(sqrt(n)) != 0))

# Called once for each row of inputs.csv. It returns a list or a data frame, the same on every host.
run <- function(input, task) {
  # When a volunteer leaves, another carries on from the last checkpoint.
  state <- if (is.null(task$restored)) list(n = input$start, primes = 0) else task$restored
  cat(sprintf("Counting from %d to %d\n", state$n, input$end))
  while (state$n < input$end) {
    state <- list(n = state$n + 1, primes = state$primes + is_prime(state$n))
    task$checkpoint(state, (state$n - input$start) / (input$end - input$start))
  }
  list(primes = state$primes)
}
