; What is going on at the board. Code compares modes by this order.

        rsreset
MODE_PERSON     rs.b    1               ; first: a person is moving pieces
MODE_SETUP      rs.b    1               ; on the study board
MODE_HINT       rs.b    1
MODE_COMPUTER   rs.b    1
MODE_MISTAKE    rs.b    1               ; from here, no turn is under way. The coach has objected
MODE_MISSED     rs.b    1               ; a puzzle
MODE_AGAIN      rs.b    1               ; a slower win, or a lesson's task not done
MODE_TALK       rs.b    1               ; a lesson's words
MODE_OVER       rs.b    1               ; from here, something has ended
MODE_DRAWN      rs.b    1
MODE_SOLVED     rs.b    1
MODE_PASSED     rs.b    1               ; a lesson
MODE_REVIEW     rs.b    1
MODE_COUNT      rs.b    0
