; Moving words about in memory.
;
; Offers: copy_words, rotate_words

        ROUTINES

; In:  a0 = from, a1 = to, below it or clear of it; d0.w = bytes, even
copy_words:
        lsr.w   #2,d0
        bcc     .pairs
        move.w  (a0)+,(a1)+
.pairs: lsr.w   #1,d0
        bcc     .more
        bra     .odd
.pair:  move.l  (a0)+,(a1)+
.odd:   move.l  (a0)+,(a1)+
.more:  dbra    d0,.pair
        rts

; Make two runs of words that lie one after the other change places.
; In:  a0 = the first run, d0.w = its bytes, a1 = past the second
rotate_words:
        movem.l a2-a4,-(sp)
        movea.l a0,a2
        lea     (a0,d0.w),a3
        movea.l a1,a4
        movea.l a3,a1
        bsr     reverse_words
        movea.l a3,a0
        movea.l a4,a1
        bsr     reverse_words
        movea.l a2,a0
        movea.l a4,a1
        movem.l (sp)+,a2-a4
        ; falls through

; In:  a0 = the first, a1 = past the last
reverse_words:
        cmpa.l  a1,a0
        bhs     .done
        move.w  -(a1),d0
        move.w  (a0),(a1)
        move.w  d0,(a0)+
        bra     reverse_words
.done:  rts
