; A game's positions, in a ring that drops the oldest when it is full.
;
; A book holds one game. The game in hand and the puzzle in hand have one each, lessons and
; studies share a short one, and the history is the book that is open.
;
; Offers: open_history, open_game_history, open_puzzle_history, open_scratch_history, open_new_book,
;         store_head, start_history, forget_history,
;         add_move, seek_ply, set_history_flags, set_game_flag, straighten_history, copy_history,
;         exchange_history, has_same_moves, goes_on_from, position_at_ply, current_position,
;         current_grade, side_to_move, side_at_ply, history, game_history, puzzle_history, has_game,
;         history_length, history_ply, history_flags, history_ending, set_ending,
;         count_occurrences, first_side, dropped_plies

BLUE            equ     0
RED             equ     1
HISTORY_SLOTS   equ     LONGEST_HISTORY+1
LONGEST_STUDY   equ     100             ; plies

; Bits of a game's note.
WAS_PLAYED     equ     0               ; a person has moved in it, or opened it
WAS_SCORED     equ     1               ; it gives no more points

; Whether a game can be drawn, and why it was at its last ply.
        rsreset
ENDING_NONE     rs.b    1               ; de Bono's rules: it may go on for ever
ENDING_OPEN     rs.b    1
ENDING_REPETITION rs.b  1               ; from here, drawn
ENDING_LIMIT    rs.b    1

        VARS
history:        ds.l    1
; The open book's head, which is copied here while it is open.
book_head:
history_length: ds.w    1               ; plies, those undone included
history_ply:    ds.w    1               ; the one on the board
first_side:     ds.w    1               ; to move at ply 0
dropped_plies:  ds.w    1
first_slot:     ds.w    1
history_ending: ds.w    1
has_game:       ds.b    1
history_flags:   ds.b    1

HEAD_LENGTH     equ     history_length-book_head
HEAD_FIRST_SIDE equ     first_side-book_head
HEAD_HAS_GAME   equ     has_game-book_head
HEAD_ENDING     equ     history_ending-book_head
HEAD_SIZE  equ     14
HISTORY_SIZE       equ     HEAD_SIZE+2*HISTORY_SLOTS
EMPTY_HISTORY_SIZE equ     HEAD_SIZE+2        ; with a first position, and no ply
        ASSERT  (*-book_head)=HEAD_SIZE

        BUFFERS
game_history:      ds.b    HISTORY_SIZE
puzzle_history:    ds.b    HISTORY_SIZE
scratch_history:     ds.b    EMPTY_HISTORY_SIZE+2*LONGEST_STUDY
        ASSERT  LONGEST_LESSON<=LONGEST_STUDY

        ROUTINES

; These three end as open_history, and change no register.
open_game_history:
        move.l  a0,-(sp)
        lea     game_history,a0
        bra     open_and_restore

open_scratch_history:
        move.l  a0,-(sp)
        lea     scratch_history,a0
        bra     open_and_restore

open_puzzle_history:
        move.l  a0,-(sp)
        lea     puzzle_history,a0
open_and_restore:
        bsr     open_history
        movea.l (sp)+,a0
        rts

; In:  a0 = room for HISTORY_SIZE bytes
open_new_book:
        lea     HISTORY_SIZE(a0),a1
.clear: clr.w   -(a1)
        cmpa.l  a0,a1
        bne     .clear
        ; falls through

; In:  a0 = book
; Out: Z set if it holds no game
; Changes only a0.
open_history:
        bsr     store_head
        move.l  a0,history(a5)
        ; falls through

; In:  a0 = the open book
read_head:
        rept    HEAD_SIZE/2
        move.w  (a0)+,book_head+2*REPTN(a5)
        endr
        tst.b   has_game(a5)
        rts

; Write the head back into the open book, if any is open.
; Changes no register.
store_head:
        move.l  a0,-(sp)
        tst.l   history(a5)
        beq     .done
        movea.l history(a5),a0
        rept    HEAD_SIZE/2
        move.w  book_head+2*REPTN(a5),(a0)+
        endr
.done:  movea.l (sp)+,a0
        rts

; Turn the ring so that ply 0 comes first, as the next four routines need.
straighten_history:
        move.w  first_slot(a5),d0
        beq     .done
        clr.w   first_slot(a5)
        add.w   d0,d0
        movea.l history(a5),a0
        lea     HEAD_SIZE(a0),a0
        lea     2*HISTORY_SLOTS(a0),a1
        bra     rotate_words
.done:  rts

; In:  a0 = room for a book of this length
copy_history:
        bsr     store_head
        movea.l a0,a1
        movea.l history(a5),a0
        move.w  history_length(a5),d0
        add.w   d0,d0
        add.w   #EMPTY_HISTORY_SIZE,d0
        bra     copy_words

; Make the open book and another change contents.
; In:  a0 = the other, with room for the longer of the two
exchange_history:
        bsr     store_head
        move.w  HEAD_LENGTH(a0),d0
        cmp.w   history_length(a5),d0
        bhs     .longer
        move.w  history_length(a5),d0
.longer:
        addq.w  #EMPTY_HISTORY_SIZE/2-1,d0
        movea.l history(a5),a1
.word:  move.w  (a0),d1
        move.w  (a1),(a0)+
        move.w  d1,(a1)+
        dbra    d0,.word
        movea.l history(a5),a0
        bra     read_head

; In:  a0 = another book
; Out: Z set if it holds the same game as the history
has_same_moves:
        move.w  history_length(a5),d0
        cmp.w   HEAD_LENGTH(a0),d0
        beq     goes_on_from
        rts

; In:  a0 = another book
; Out: Z set if the history begins with all of that game
goes_on_from:
        move.w  first_side(a5),d0
        cmp.w   HEAD_FIRST_SIDE(a0),d0
        bne     .done
        move.w  HEAD_LENGTH(a0),d0
        cmp.w   history_length(a5),d0
        bhi     .done
        movea.l history(a5),a1
        lea     HEAD_SIZE(a0),a0
        lea     HEAD_SIZE(a1),a1
.ply:   cmpm.w  (a0)+,(a1)+
        dbne    d0,.ply
.done:  rts

; In:  d0.b = NOTE_ bits
set_history_flags:
        move.b  d0,history_flags(a5)
        rts

; In:  d0.w = ENDING_
; Changes no register.
set_ending:
        move.w  d0,history_ending(a5)
        rts

; Set or clear a bit in the note of the game in hand, whichever book is open.
; In:  d0.w = the bit, d1.w = 1 or 0
set_game_flag:
        move.l  history(a5),-(sp)
        bsr     open_game_history
        bclr    d0,history_flags(a5)
        lsl.b   d0,d1
        or.b    d1,history_flags(a5)
        movea.l (sp)+,a0
        bra     open_history

; In:  d0.w = position, d1.w = the side to move
start_history:
        st      has_game(a5)
        move.w  d1,first_side(a5)
        movea.l history(a5),a0
        move.w  d0,HEAD_SIZE(a0)
        clr.w   history_length(a5)
        clr.w   history_ply(a5)
        clr.w   dropped_plies(a5)
        clr.w   first_slot(a5)
        rts

forget_history:
        sf      has_game(a5)
        clr.w   history_length(a5)
        clr.w   history_ply(a5)
        clr.w   first_slot(a5)
        rts

; In:  d0.w = the ply to have on the board, up to history_length
; Changes no register.
seek_ply:
        move.w  d0,history_ply(a5)
        rts

; Play a move from the current ply, and forget what was undone.
; In:  d0.w = move
add_move:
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
        movea.l history(a5),a0
        lea     HEAD_SIZE(a0,d0.w),a0
        move.w  (a0),d0
        rts

; Out: d0.w = how often the current position has come so far, with the same side to move
count_occurrences:
        move.l  d2,-(sp)
        bsr     current_position
        movea.l history(a5),a1
        lea     HEAD_SIZE(a1),a1
        move.w  history_ply(a5),d1
        lsr.w   #1,d1
        moveq   #0,d2
.turn:  cmp.w   (a0),d0
        bne     .earlier
        addq.w  #1,d2
.earlier:
        subq.l  #2*2,a0
        cmpa.l  a1,a0
        bhs     .next
        lea     2*HISTORY_SLOTS(a0),a0
.next:  dbra    d1,.turn
        move.w  d2,d0
        move.l  (sp)+,d2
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
