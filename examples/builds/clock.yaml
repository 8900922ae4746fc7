build: clock.mcfunction
ports:
  run: {at: 0 1 0, inverted: true}    # the lever stops the clock while it is on
  tick: 2 1 0                         # the torch
  lamp: 5 1 0
tests:
  - name: has a period of 10rt
    steps:
      - set: {run: 1}
      - wait: 1rt
      - expect: {tick: 1, lamp: 1}
      - wait: 4rt
      - expect: {tick: 1}
      - wait: 1rt
      - expect: {tick: 0}
      - wait: 4rt
      - expect: {tick: 0, lamp: 0}
      - wait: 1rt
      - expect: {tick: 1}
      - wait: 1000rt
      - expect: {tick: 1}
      - wait: 5rt
      - expect: {tick: 0}
  - name: stops dark
    steps:
      - set: {run: 1}
      - wait: 23rt
      - set: {run: 0}
      - wait: settled
      - expect: {lamp: 0}
