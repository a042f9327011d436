; The parts that answers are made of. Each routine takes and returns a2 = where to write.
;
; Offers: answer_ok, answer_error, answer_string, answer_number, answer_with_move,
;         answer_with_layout, extra_words_cause

ANSWER_ROOM     equ     8192

        ROUTINES

; Write the board after a move, with the player who moved as 1.
; In:  d0.w = move or NO_MOVE
answer_with_move:
        lea     none_answer,a0
        tst.w   d0
        bmi     answer_string
        bsr     layout_of
        bsr     swap_players
        ; falls through

; In:  d0.l = layout
answer_with_layout:
        movea.l a2,a1
        bsr     print_board
        movea.l a1,a2
        rts

; In:  d0.w = number
answer_number:
        movea.l a2,a1
        bsr     print_number
        movea.l a1,a2
        rts

; In:  a0 = the cause
answer_error:
        move.l  a0,d0
        lea     error_answer,a0
        bsr     answer_string
        movea.l d0,a0
        bra     answer_string

answer_ok:
        lea     ok_answer,a0
        ; falls through

; In:  a0 = string
; Preserves d0.
answer_string:
        movea.l a2,a1
        bsr     print_string
        movea.l a1,a2
        rts

        TABLES
ok_answer:      dc.b    "ok",0
none_answer:    dc.b    "none",0
error_answer:   dc.b    "error ",0
extra_words_cause: dc.b "this command takes nothing after it",0
