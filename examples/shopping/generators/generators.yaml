solution: /submissions/accepted/cheapest.cpp
data:
  sample:
    data:
      fruit:
        in: |
          4 10
          pear 4
          melon 9
          fig 3
          lime 4
  secret:
    data:
      nothing: items.py {seed} 3 1 2 9
      exact: items.py {seed} 6 20 5 5
      one: items.py {seed} 1 1000000000 1000000000 1000000000
      small: items.py {seed} 12 30 1 9
      dear: items.py {seed} 1000 1000000000 1 1000000000
      large: items.py {seed} 100000 1000000000 1 30000
