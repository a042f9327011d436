; The game in hand: its positions, in a ring that drops the oldest when it is full.
;
; Offers: start_history, forget_history, record_move, seek_ply, position_at_ply,
;         current_position, current_grade, side_to_move, side_at_ply, has_game, history_length,
;         history_ply, first_side, dropped_plies

BLUE            equ     0
RED             equ     1
HISTORY_SLOTS   equ     LONGEST_HISTORY+1

        VARS
history_length: ds.w    1               ; plies, those undone included
history_ply:    ds.w    1               ; the one on the board
first_side:     ds.w    1               ; to move at ply 0
dropped_plies:  ds.w    1
first_slot:     ds.w    1
has_game:       ds.b    1

        BUFFERS
history:        ds.w    HISTORY_SLOTS

        ROUTINES

; In:  d0.w = position, d1.w = the side to move
start_history:
        st      has_game(a5)
        move.w  d1,first_side(a5)
        move.w  d0,history
        clr.w   history_length(a5)
        clr.w   history_ply(a5)
        clr.w   dropped_plies(a5)
        clr.w   first_slot(a5)
        rts

forget_history:
        sf      has_game(a5)
        clr.w   history_length(a5)
        clr.w   history_ply(a5)
        rts

; In:  d0.w = the ply to have on the board, up to history_length
; Changes no register.
seek_ply:
        move.w  d0,history_ply(a5)
        rts

; Play a move from the current ply, and forget what was undone.
; In:  d0.w = move
record_move:
        move.w  d0,d1
        move.w  history_ply(a5),d0
        cmp.w   #LONGEST_HISTORY,d0
        beq     .full
        addq.w  #1,d0
        bra     .store
.full:  addq.w  #1,dropped_plies(a5)
        eor.w   #BLUE^RED,first_side(a5)
        addq.w  #1,first_slot(a5)
        cmp.w   #HISTORY_SLOTS,first_slot(a5)
        blo     .store
        clr.w   first_slot(a5)
.store: move.w  d0,history_ply(a5)
        move.w  d0,history_length(a5)
        bsr     position_at_ply
        move.w  d1,(a0)
        rts

; Out: as position_at_ply
current_position:
        move.w  history_ply(a5),d0
        ; falls through

; In:  d0.w = ply, up to history_length
; Out: d0.w = position, a0 = its slot
; Changes no other register.
position_at_ply:
        add.w   first_slot(a5),d0
        cmp.w   #HISTORY_SLOTS,d0
        blo     .inside
        sub.w   #HISTORY_SLOTS,d0
.inside:
        add.w   d0,d0
        lea     history,a0
        adda.w  d0,a0
        move.w  (a0),d0
        rts

; Out: d0.w = the current position's grade; Z set if it is blocked
; Changes only d0 and a0.
current_grade:
        bsr     current_position
        bsr     grade_of
        cmp.w   #GRADE_BLOCKED,d0
        rts

; Out: as side_at_ply
side_to_move:
        move.w  history_ply(a5),d0
        ; falls through

; In:  d0.w = ply
; Out: d0.w = the side to move there: BLUE and Z set, or RED
; Changes no other register.
side_at_ply:
        add.w   first_side(a5),d0
        and.w   #1,d0
        rts
