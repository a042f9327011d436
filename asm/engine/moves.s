; Move generation. A move is the position that it leads to.
;
; The board is turned so that the waiting L stands upright. Each new place for the moving L is
; then a pair, whose eight free squares are numbered as slots. At least one disc stays put, and
; a byte holds all the slots where the other may end up, so a pair's 13 moves take two look-ups.
;
; Offers: prepare_moves, find_moves, nth_found_move, index_of_found_move, list_found_moves,
;         found_count, found_symmetry, found_first_pair, found_pair_count, found_totals

SLOT_COUNT      equ     8
SLOT_SHIFT      equ     3
MOVES_PER_PAIR  equ     1+2*(SLOT_COUNT-2)      ; no disc moves, or either goes to any free slot
SETS_PER_GRADE  equ     PAIR_COUNT*SLOT_COUNT

        BUFFERS
; By grade, pair and slot: with one disc in that slot, the slots for the other disc that give
; at least that grade.
partner_sets:   ds.b    GRADE_COUNT*SETS_PER_GRADE

        VARS
; What find_moves found.
found_sets:     ds.l    1               ; the partner_sets of the grade asked for
found_discs:    ds.w    2               ; squares, with the waiting L upright
found_symmetry: ds.w    1
found_first_pair: ds.w  1
found_pair_count: ds.w  1
found_count:    ds.w    1
found_totals:   ds.b    1+MOST_PAIRS    ; moves before each pair; the first stays 0
        ASSERT  (MOST_MOVES<256)&(MOVES_PER_PAIR=MOVES_PER_PLACE)

        ROUTINES

; Fill partner_sets from the grades.
prepare_moves:
        movem.l d2-d4/a2-a3,-(sp)
        lea     grades,a2
        lea     partner_sets,a3
        moveq   #0,d0
        moveq   #0,d1
        moveq   #PAIR_COUNT-1,d4
.pair:  lea     disc_slots,a0
        moveq   #FORMS_PER_PAIR-1,d3
.form:  move.b  (a0)+,d0
        move.b  (a0)+,d1
        moveq   #0,d2
        move.b  (a2)+,d2
        movea.l a3,a1
.grade: bset    d0,(a1,d1.w)
        bset    d1,(a1,d0.w)
        lea     SETS_PER_GRADE(a1),a1
        dbra    d2,.grade
        dbra    d3,.form
        addq.l  #SLOT_COUNT,a3
        dbra    d4,.pair
        movem.l (sp)+,d2-d4/a2-a3
        rts

; Count a position's moves of at least some grade, and remember them until the next call.
; In:  d0.w = position, d1.w = lowest grade (0 for all legal moves)
; Out: d0.w = how many; 0 and Z set if none
find_moves:
        movem.l d2-d7/a2-a4,-(sp)
        mulu    #SETS_PER_GRADE,d1
        lea     partner_sets,a3
        adda.w  d1,a3
        move.l  a3,found_sets(a5)
        moveq   #SYMMETRY_MASK,d2
        and.w   d0,d2
        bsr     layout_of_form
        bsr     swap_players
        bsr     stand_upright
        lsl.w   #IMAGES_SHIFT,d2
        add.w   d1,d2                   ; placements 0 to 7 are symmetries too: this does both
        lea     symmetry_images+IMAGES_OF_PLACEMENTS,a0
        move.b  (a0,d2.w),found_symmetry+1(a5)

        move.l  d0,-(sp)
        moveq   #0,d2
        moveq   #0,d3
        moveq   #0,d4
        moveq   #0,d5
        move.b  LAYOUT_DISC_1(sp),d2
        move.b  d0,d3
        movem.w d2-d3,found_discs(a5)
        bset    d2,d5
        bset    d3,d5                   ; d5 = the discs' squares
        move.b  LAYOUT_OTHER(sp),d4
        add.w   d4,d4
        lea     placement_squares,a0
        movea.w (a0,d4.w),a0            ; a0 = the moving L's old squares
        move.b  LAYOUT_MOVER(sp),d4
        addq.l  #LAYOUT_SIZE,sp

        lsr.w   #SYMMETRY_BITS,d4
        lea     first_pairs,a1
        moveq   #0,d6
        move.b  1(a1,d4.w),d6
        move.b  (a1,d4.w),d4
        move.w  d4,found_first_pair(a5)
        sub.w   d4,d6
        move.w  d6,found_pair_count(a5)
        subq.w  #1,d6                   ; d6 = pairs to go
        lsl.w   #SLOT_SHIFT,d4
        adda.w  d4,a3
        lsl.w   #PAIR_SHIFT-SLOT_SHIFT,d4
        lea     pairs,a2
        adda.w  d4,a2

        lea     slot_counts,a4
        lea     found_totals+1(a5),a1
        moveq   #0,d1
        moveq   #0,d7
.pair:  move.w  PAIR_SECOND_SQUARES(a2),d0
        cmp.w   a0,d0
        beq     .next                   ; the L must move
        and.w   d5,d0
        bne     .next                   ; a disc is in the way
        move.b  PAIR_SLOTS(a2,d2.w),d0
        move.b  (a3,d0.w),d1
        add.b   (a4,d1.w),d7
        move.b  PAIR_SLOTS(a2,d3.w),d1
        move.b  (a3,d1.w),d1
        bclr    d0,d1                   ; moving neither disc is counted already
        add.b   (a4,d1.w),d7
.next:  move.b  d7,(a1)+
        lea     1<<PAIR_SHIFT(a2),a2
        addq.l  #SLOT_COUNT,a3
        dbra    d6,.pair

        move.w  d7,found_count(a5)
        move.w  d7,d0
        movem.l (sp)+,d2-d7/a2-a4
        rts

; In:  d0.w = index, below the count that find_moves gave
; Out: d0.w = that move; N clear
nth_found_move:
        movem.l d2-d6,-(sp)
        lea     found_totals+1(a5),a1
        move.w  found_pair_count(a5),d1
        lsr.w   #1,d1
        lea     (a1,d1.w),a0
        cmp.b   -1(a0),d0
        bhs     .skip                   ; it is in the second half
        movea.l a1,a0
.skip:  cmp.b   (a0)+,d0
        bhs     .skip
        sub.b   -2(a0),d0
        move.w  d0,d6                   ; the index within its pair
        move.w  a0,d0
        sub.w   a1,d0
        subq.w  #1,d0
        bsr     open_pair
        lea     slot_counts,a0
        cmp.b   (a0,d1.w),d6
        blo     .stays
        sub.b   (a0,d1.w),d6
        move.w  d4,d3
        move.b  d5,d1
.stays: lsl.w   #SLOT_SHIFT,d3
.slot:  addq.w  #1,d3
        lsr.b   #1,d1
        bcc     .slot
        dbra    d6,.slot
        lea     disc_steps-1,a0
        moveq   #0,d0
        move.b  (a0,d3.w),d0
        add.w   d2,d0
        movem.l (sp)+,d2-d6
        rts

; In:  d0.w = any position
; Out: d0.w = its index among the found moves; N set if it is not one of them
index_of_found_move:
        movem.l d2-d3,-(sp)
        lea     -2*MOVES_PER_PAIR(sp),sp
        moveq   #0,d2
        move.w  d0,d2
        move.l  d2,d0
        divu    #8*FORMS_PER_PAIR,d0
        sub.w   found_first_pair(a5),d0
        cmp.w   found_pair_count(a5),d0
        bhs     .absent
        lea     found_totals(a5),a0
        moveq   #0,d3
        move.b  (a0,d0.w),d3
        cmp.b   1(a0,d0.w),d3
        beq     .absent
        movea.l sp,a1
        bsr     list_pair_moves
        movea.l sp,a0
        move.w  d3,d0
.move:  cmp.w   (a0)+,d2
        beq     .done
        addq.w  #1,d0
        cmpa.l  a1,a0
        blo     .move
.absent:
        moveq   #-1,d0
.done:  lea     2*MOVES_PER_PAIR(sp),sp
        movem.l (sp)+,d2-d3
        rts

; List all the moves that find_moves found.
; In:  a1 = room for MOST_MOVES words
list_found_moves:
        movem.l d2/a2,-(sp)
        lea     found_totals(a5),a2
        moveq   #0,d2
        bra     .more
.pair:  cmp.b   (a2),d0
        beq     .next
        move.w  d2,d0
        bsr     list_pair_moves
.next:  addq.w  #1,d2
.more:  move.b  (a2)+,d0
        cmp.b   found_count+1(a5),d0
        bne     .pair
        movem.l (sp)+,d2/a2
        rts

; In:  d0.w = pair, counted from found_first_pair
; Out: d2.w = its first position; d3.w, d4.w = the discs' slots; d1.w, d5.b = for each disc, the
;      slots where the other may go while it stays
; Preserves a1.
open_pair:
        add.w   found_first_pair(a5),d0
        move.w  #8*FORMS_PER_PAIR,d2
        mulu    d0,d2
        add.w   found_symmetry(a5),d2
        lsl.w   #SLOT_SHIFT,d0
        move.w  d0,d1
        lsl.w   #PAIR_SHIFT-SLOT_SHIFT,d1
        lea     pairs+PAIR_SLOTS,a0
        adda.w  d1,a0
        movem.w found_discs(a5),d3-d4
        move.b  (a0,d3.w),d3
        move.b  (a0,d4.w),d4
        movea.l found_sets(a5),a0
        adda.w  d0,a0
        moveq   #0,d1
        move.b  (a0,d3.w),d1
        move.b  (a0,d4.w),d5
        bclr    d3,d5                   ; moving neither disc is listed once
        rts

; List the found moves that put the L in one place.
; In:  d0.w = pair, counted from found_first_pair; a1 = room for MOVES_PER_PAIR words
; Out: a1 = past the last move
list_pair_moves:
        movem.l d2-d5,-(sp)
        bsr     open_pair
        bsr     .partners
        move.w  d4,d3
        move.b  d5,d1
        bsr     .partners
        movem.l (sp)+,d2-d5
        rts

; d3.w = the slot of the disc that stays, d1.b = the slots for the other
.partners:
        lsl.w   #SLOT_SHIFT,d3
        lea     disc_steps,a0
        adda.w  d3,a0
.slot:  move.b  (a0)+,d3
        lsr.b   #1,d1
        bcc     .absent
        move.w  d2,d0
        add.w   d3,d0
        move.w  d0,(a1)+
        tst.b   d1
.absent:
        bne     .slot
        rts
