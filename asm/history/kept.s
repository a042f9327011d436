; The games that have been put aside: books, each only as long as it needs to be, oldest first.
; The oldest give way to keep them within KEPT_GAMES and KEPT_PLIES.
;
; Offers: keep_history, exchange_with_kept, keep_code, forget_kept, is_kept,
;         drop_newest_kept, drop_beginnings, kept_history, kept_count, kept_plies
; Lends: shelf

        ASSERT  KEPT_PLIES>=LONGEST_HISTORY     ; so that the newest always fits

        VARS
kept_count:     ds.w    1
kept_plies:     ds.w    1

        BUFFERS
shelf:          ds.b    KEPT_GAMES*EMPTY_HISTORY_SIZE+2*KEPT_PLIES

        ROUTINES

forget_kept:
        clr.w   kept_count(a5)
        clr.w   kept_plies(a5)
        rts

; Out: a0 = where the next book goes
; Changes only d0, d1 and a0.
end_of_shelf:
        move.w  kept_count(a5),d0
        ; falls through

; In:  d0.w = how many are older
; Out: a0 = that book
; Changes only d0, d1 and a0.
kept_history:
        lea     shelf,a0
        bra     .more
.older: move.w  HEAD_LENGTH(a0),d1
        add.w   d1,d1
        lea     EMPTY_HISTORY_SIZE(a0,d1.w),a0
.more:  dbra    d0,.older
        rts

; Add a copy of the history as the newest.
keep_history:
        bsr     straighten_history
        cmp.w   #KEPT_GAMES,kept_count(a5)
        blo     .room
        moveq   #0,d0
        bsr     drop_kept
.room:  move.w  history_length(a5),d0
        bsr     make_room
        bsr     end_of_shelf
        bsr     copy_history
        addq.w  #1,kept_count(a5)
        rts

; Out: Z set if a kept game has the history's moves
is_kept:
        bsr     straighten_history
        movem.l d2/a2,-(sp)
        lea     shelf,a2
        move.w  kept_count(a5),d2
        bra     .more
.book:  movea.l a2,a0
        bsr     has_same_moves
        beq     .done
        move.w  HEAD_LENGTH(a2),d1
        add.w   d1,d1
        lea     EMPTY_HISTORY_SIZE(a2,d1.w),a2
.more:  dbra    d2,.book
        moveq   #1,d0
.done:  movem.l (sp)+,d2/a2
        rts

; Make a kept game the history. The history becomes the newest kept one, if there is any.
; In:  d0.w = how many are older
exchange_with_kept:
        move.l  d2,-(sp)
        move.w  d0,d2
        bsr     straighten_history
        bsr     end_of_shelf
        movea.l a0,a1
        move.w  d2,d0
        bsr     kept_history
        move.w  HEAD_LENGTH(a0),d2
        moveq   #EMPTY_HISTORY_SIZE,d0
        add.w   d2,d0
        add.w   d2,d0
        bsr     rotate_words            ; last on the shelf, it can grow
        move.w  history_length(a5),d0
        sub.w   d2,d0
        bsr     make_room
        subq.w  #1,kept_count(a5)
        bsr     end_of_shelf
        tst.b   has_game(a5)
        beq     .exchange
        addq.w  #1,kept_count(a5)
.exchange:
        move.l  (sp)+,d2
        bra     exchange_history

; Count more plies, or fewer, and drop the oldest books until all fit.
; In:  d0.w = how many more
make_room:
        add.w   d0,kept_plies(a5)
.fit:   cmp.w   #KEPT_PLIES,kept_plies(a5)
        bls     .done
        moveq   #0,d0
        bsr     drop_kept
        bra     .fit
.done:  rts

; Drop the games that the history goes on from: it holds all their moves.
drop_beginnings:
        move.l  d2,-(sp)
        move.w  kept_count(a5),d2
        bra     .more
.book:  move.w  d2,d0
        bsr     kept_history
        bsr     goes_on_from
        bne     .more
        move.w  d2,d0
        bsr     drop_kept
.more:  dbra    d2,.book
        move.l  (sp)+,d2
        rts

drop_newest_kept:
        move.w  kept_count(a5),d0
        subq.w  #1,d0
        ; falls through

; In:  d0.w = how many are older
drop_kept:
        move.l  d2,-(sp)
        bsr     kept_history
        movea.l a0,a1
        bsr     end_of_shelf
        move.l  a0,d2
        move.w  HEAD_LENGTH(a1),d1
        sub.w   d1,kept_plies(a5)
        subq.w  #1,kept_count(a5)
        add.w   d1,d1
        lea     EMPTY_HISTORY_SIZE(a1,d1.w),a0
        move.l  d2,d0
        sub.l   a0,d0
        move.l  (sp)+,d2
        bra     copy_words

; Add a game as the newest, if it fits as things are. Its book is then the open one.
; In:  a0 = its code
; Out: Z set if it has been added
keep_code:
        cmp.w   #KEPT_GAMES,kept_count(a5)
        beq     .full
        move.l  a0,-(sp)
        bsr     end_of_shelf
        bsr     open_history
        movea.l (sp)+,a0
        move.w  #KEPT_PLIES,d0
        sub.w   kept_plies(a5),d0
        bsr     load_short_code
        bne     .done
        move.w  history_length(a5),d0
        add.w   d0,kept_plies(a5)
        addq.w  #1,kept_count(a5)
        bsr     store_head
        moveq   #0,d0
.done:  rts
.full:  moveq   #1,d0
        rts
