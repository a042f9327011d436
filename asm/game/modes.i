; What is going on at the board.

        rsreset
MODE_PERSON     rs.b    1               ; first: a turn is under way
MODE_HINT       rs.b    1
MODE_COMPUTER   rs.b    1
MODE_MISTAKE    rs.b    1               ; from here, none is. The coach has objected
MODE_MISSED     rs.b    1               ; a puzzle
MODE_OVER       rs.b    1               ; from here, no piece is being moved
MODE_DRAWN      rs.b    1
MODE_SOLVED     rs.b    1
MODE_REVIEW     rs.b    1
MODE_COUNT      rs.b    0
