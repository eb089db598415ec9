data:
  sample:
    data:
      - small:
          in: 10 7
  secret:
    data:
      - random:
          generate: pick.py 1000 {seed}
          count: 5
      - last:
          in: 1000 1000
