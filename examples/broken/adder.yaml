build: adder.mcfunction
ports:
  a: {from: 0 1 0, step: 9 0 0, bits: 4}
  b: {from: 3 1 0, step: 9 0 0, bits: 4}
  out: {from: 2 1 16, step: 9 0 0, bits: 5}
tests:
  - name: three plus four, then a carry all the way
    steps:
      - set: {a: 3, b: 4}
      - wait: 30rt
      - expect: {out: 7}
      - set: {a: 15, b: 1}
      - wait: 30rt
      - expect: {out: 16}
  - name: adds every pair
    always: out == a + b
    within: 30rt
