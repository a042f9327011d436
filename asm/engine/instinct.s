; The Instinct style's positional score, summed once for every form from the evolved weights.
; "Own" is the L that has just moved: a pair's second one. Nothing here knows the solved values.
;
; Offers: prepare_instinct, instinct_scores

        BUFFERS
instinct_scores:   ds.w    FORM_COUNT

        VARS
own_squares:    ds.b    L_SQUARES
other_squares:  ds.b    L_SQUARES
slot_scores:    ds.w    SLOT_COUNT      ; what a disc in each slot adds

        ROUTINES

prepare_instinct:
        movem.l d2-d4/a2-a3,-(sp)
        lea     pairs,a2
        lea     instinct_scores,a3
        moveq   #PAIR_COUNT-1,d4
.pair:  move.b  PAIR_PLACEMENTS+1(a2),d0
        lea     own_squares(a5),a1
        bsr     list_squares
        move.b  PAIR_PLACEMENTS(a2),d0
        lea     other_squares(a5),a1
        bsr     list_squares
        bsr     score_slots
        bsr     score_ls

        lea     disc_slots,a0
        lea     slot_scores(a5),a1
        moveq   #FORMS_PER_PAIR-1,d3
.form:  move.w  d2,d1
        rept    2
        moveq   #0,d0
        move.b  (a0)+,d0
        add.w   d0,d0
        add.w   (a1,d0.w),d1
        endr
        move.w  d1,(a3)+
        dbra    d3,.form
        lea     1<<PAIR_SHIFT(a2),a2
        dbra    d4,.pair
        movem.l (sp)+,d2-d4/a2-a3
        rts

; In:  d0.b = placement, a1 = room for its squares
list_squares:
        bsr     squares_of_placement
        moveq   #SQUARE_COUNT-1,d1
.square:
        add.w   d0,d0
        bcc     .next
        move.b  d1,(a1)+
.next:  dbra    d1,.square
        rts

; Fill slot_scores.
; In:  a2 = pair
; Changes d2 and d3 too.
score_slots:
        moveq   #SLOT_COUNT-1,d3
.slot:  moveq   #0,d2
        move.b  PAIR_FREE_SQUARES(a2,d3.w),d0
        lea     own_squares(a5),a0
        lea     own_disc_weights,a1
        bsr     add_field
        move.b  PAIR_FREE_SQUARES(a2,d3.w),d0
        lea     other_squares(a5),a0
        lea     other_disc_weights,a1
        bsr     add_field
        lea     slot_scores(a5),a0
        adda.w  d3,a0
        move.w  d2,(a0,d3.w)
        dbra    d3,.slot
        rts

; Out: d2.w = what the edges and the other L add
; Changes d3 too.
score_ls:
        moveq   #0,d2
        moveq   #L_SQUARES-1,d3
.square:
        lea     own_squares(a5),a0
        move.b  (a0,d3.w),d0
        lea     edge_weights,a1
        bsr     add_weight
        lea     other_squares(a5),a0
        move.b  (a0,d3.w),d0
        lea     own_squares(a5),a0
        lea     other_l_weights,a1
        bsr     add_field
        dbra    d3,.square
        rts

; Add what one square does to the four of an L.
; In:  d0.b = square, a0 = the L's squares, a1 = weights by distance, d2.w = sum
; Out: d2.w = sum
add_field:
        move.l  a2,-(sp)
        ext.w   d0
        lsl.w   #4,d0
        lea     distance_classes,a2
        adda.w  d0,a2
        moveq   #L_SQUARES-1,d1
.square:
        move.b  (a0)+,d0
        ext.w   d0
        move.b  (a2,d0.w),d0
        bsr     add_weight
        dbra    d1,.square
        movea.l (sp)+,a2
        rts

; In:  d0.b = index, a1 = weights, d2.w = sum
; Out: d2.w = sum
; Changes only d0 and d2.
add_weight:
        ext.w   d0
        move.b  (a1,d0.w),d0
        ext.w   d0
        add.w   d0,d2
        rts
