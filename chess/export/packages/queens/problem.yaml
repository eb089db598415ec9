name: Queens and Pawns
limits:
  memory: 256
