build: full-adder.mcfunction
ports:
  a: 0 1 0
  b: 3 1 0
  cin: 0 1 7
  sum: 2 1 16
  cout: 9 1 7
tests:
  - name: one and one carry
    steps:
      - set: {a: 1, b: 1}
      - wait: settled
      - expect: {sum: 0, cout: 1}
  - name: adds three bits
    always: 2 * cout + sum == a + b + cin
    within: 12rt
