; The kept games, oldest first. The oldest give way to stay within KEPT_GAMES and KEPT_PLIES.
;
; Each entry is a word with its size, a history only as long as its game, and then room for the
; game's code. The code is a string, empty until a save needs it, so a game is encoded only once.
;
; Offers: keep_history, keep_code, forget_kept, is_kept, drop_kept, kept_history, kept_code,
;         encode_kept_games, set_kept_rating, kept_count, kept_plies
; Lends: kept_games

KEPT_SIZE       equ     -2              ; the offset of an entry's size from its history
KEPT_OVERHEAD   equ     2+EMPTY_HISTORY_SIZE+CODE_WITH_TERMS_OVERHEAD+3 ; a zero byte, and rounding
KEPT_EIGHTHS    equ     2*8+EIGHTHS_A_PLY       ; of a byte, for each ply

        ASSERT  KEPT_PLIES>=LONGEST_HISTORY     ; so that the newest always fits

        VARS
kept_count:     ds.w    1
kept_plies:     ds.w    1

        BUFFERS
kept_games:     ds.b    KEPT_GAMES*KEPT_OVERHEAD+KEPT_PLIES*KEPT_EIGHTHS/8
        ASSERT  (*-kept_games)<$8000

        ROUTINES

forget_kept:
        clr.w   kept_count(a5)
        clr.w   kept_plies(a5)
        rts

; Out: a0 = where the next entry's history goes
; Changes only d0 and a0.
past_kept_games:
        move.w  kept_count(a5),d0
        ; falls through

; In:  d0.w = how many are older
; Out: a0 = that game's history
; Changes only d0 and a0.
kept_history:
        lea     kept_games-KEPT_SIZE,a0
        bra     .more
.older: adda.w  KEPT_SIZE(a0),a0
.more:  dbra    d0,.older
        rts

; In:  a0 = a kept history
; Out: a0 = its code
; Changes only d0 and a0.
kept_code:
        move.w  HEAD_LENGTH(a0),d0
        add.w   d0,d0
        lea     EMPTY_HISTORY_SIZE(a0,d0.w),a0
        rts

; Add a copy of the open history as the newest.
keep_history:
        bsr     straighten_history
.room:  move.w  kept_plies(a5),d0
        add.w   history_length(a5),d0
        cmp.w   #KEPT_PLIES,d0
        bhi     .drop
        cmp.w   #KEPT_GAMES,kept_count(a5)
        blo     .copy
.drop:  moveq   #0,d0
        bsr     drop_kept
        bra     .room
.copy:  bsr     past_kept_games
        bsr     copy_history
        ; falls through

; Count the history that lies past the last entry as a new one.
; Out: a0 = its code, which is empty
add_entry:
        bsr     past_kept_games
        addq.w  #1,kept_count(a5)
        move.w  HEAD_LENGTH(a0),d0
        add.w   d0,kept_plies(a5)
        mulu    #KEPT_EIGHTHS,d0
        lsr.l   #3,d0
        add.w   #KEPT_OVERHEAD,d0
        bclr    #0,d0
        move.w  d0,KEPT_SIZE(a0)
        ; falls through

; In and out as kept_code.
forget_code:
        bsr     kept_code
        clr.b   (a0)
        rts

; In:  a0 = a kept history, which is not the open one; d0.b = RATING_
set_kept_rating:
        move.b  d0,HEAD_TERMS+TERM_RATING(a0)
        bra     forget_code

; Out: Z set if a kept game has the open history's terms and moves
is_kept:
        bsr     straighten_history
        movem.l d2/a2,-(sp)
        lea     kept_games-KEPT_SIZE,a2
        move.w  kept_count(a5),d2
        bra     .more
.game:  movea.l a2,a0
        bsr     is_same_game
        beq     .done
        adda.w  KEPT_SIZE(a2),a2
.more:  dbra    d2,.game
        moveq   #1,d0
.done:  movem.l (sp)+,d2/a2
        rts

; In:  d0.w = how many are older
drop_kept:
        bsr     kept_history
        movea.l a0,a1
        bsr     past_kept_games
        move.l  a0,d0
        move.w  HEAD_LENGTH(a1),d1
        sub.w   d1,kept_plies(a5)
        subq.w  #1,kept_count(a5)
        movea.l a1,a0
        adda.w  KEPT_SIZE(a1),a0
        sub.l   a0,d0
        subq.l  #-KEPT_SIZE,a0
        subq.l  #-KEPT_SIZE,a1
        bra     copy_words

; Give a code to each game that has none. Not while a text is being spilled.
encode_kept_games:
        move.l  d2,-(sp)
        move.l  history(a5),-(sp)
        move.w  kept_count(a5),d2
        bra     .more
.game:  move.w  d2,d0
        bsr     kept_history
        movea.l a0,a1
        bsr     kept_code
        tst.b   (a0)
        bne     .more
        exg     a0,a1
        bsr     open_history
        bsr     print_code_with_terms
        clr.b   (a1)
.more:  dbra    d2,.game
        movea.l (sp)+,a0
        move.l  (sp)+,d2
        bra     open_history

; Add a game as the newest, if it fits as things are. Its history is then the open one.
; In:  a0 = its code
; Out: Z set if it has been added
keep_code:
        move.l  a2,-(sp)
        movea.l a0,a2
        cmp.w   #KEPT_GAMES,kept_count(a5)
        INVERT_Z
        bne     .done
        bsr     past_kept_games
        bsr     open_history
        movea.l a2,a0
        move.w  #KEPT_PLIES,d0
        sub.w   kept_plies(a5),d0
        bsr     load_short_code
        bne     .done
        bsr     store_head
        bsr     add_entry
        tst.b   code_had_terms(a5)
        beq     .added
        movea.l a0,a1
        movea.l a2,a0
        bsr     copy_code
.added: moveq   #0,d0
.done:  movea.l (sp)+,a2
        rts
