build: latch.mcfunction
ports:
  set: 3 1 4    # a button, so it is for `use`
  reset: 0 1 0
  q: 5 1 1
tests:
  - name: remembers a press after the button is up
    steps:
      - expect: {q: 0}
      - use: set
      - wait: settled
      - expect: {set: 0, q: 1}
      - use: reset
      - wait: settled
      - expect: {reset: 0, q: 0}
  - name: a second press changes nothing
    steps:
      - use: set
      - wait: settled
      - use: set
      - wait: 2rt
      - expect: {q: 1}
      - wait: settled
      - expect: {q: 1}
