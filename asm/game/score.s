; The scores.
;
; Offers: award_point, take_point_back, keep_point, reset_scores, set_scores, set_point_holder,
;         borrow_ending, earn_ending, scores, point_holder

        VARS
scores:         ds.w    2               ; by side
point_holder:   ds.w    1               ; 1+side if the position on the board has scored, else 0
ending_is_borrowed: ds.b 1              ; the history's last move was not played here

        ROUTINES

; Give a point to the side that has just won the game or solved the puzzle.
award_point:
        tst.b   ending_is_borrowed(a5)
        bne     .done
        bsr     winner
        lea     scores(a5),a0
        move.w  d0,d1
        add.w   d1,d1
        cmp.w   #$ffff,(a0,d1.w)
        beq     .done                   ; full
        addq.w  #1,d0
        move.w  d0,point_holder(a5)
        moveq   #1,d1
        bra     change_score
.done:  rts

; The won position is leaving the board, and its point goes with it.
take_point_back:
        tst.w   point_holder(a5)
        beq     keep_point
        moveq   #-1,d1
        bsr     change_score
        ; falls through

; Make the last point final.
keep_point:
        moveq   #0,d0
        ; falls through

; In:  d0.w = as point_holder
set_point_holder:
        move.w  d0,point_holder(a5)
        rts

reset_scores:
        bsr     mark_unsaved
        moveq   #0,d0
        ; falls through

; In:  d0.l = blue's score, and in the low word red's
set_scores:
        move.l  d0,scores(a5)
        rts

; Reaching the end of this history again, as redo does, is to score nothing.
borrow_ending:
        st      ending_is_borrowed(a5)
        rts

; Changes no register.
earn_ending:
        sf      ending_is_borrowed(a5)
        rts

; In:  d1.w = 1 or -1, for point_holder
change_score:
        move.w  point_holder(a5),d0
        add.w   d0,d0
        lea     scores-2(a5),a0
        adda.w  d0,a0
        add.w   d1,(a0)
        bcs     .counted
        tst.w   d1
        bpl     .counted
        clr.w   (a0)                    ; a score that has been reset stays 0
.counted:
        tst.b   practising(a5)
        bne     count_solution
        rts
