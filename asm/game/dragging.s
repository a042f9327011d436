; Where an L lands that has been dragged by one of its squares.
;
; Offers: rank_places, place_for_drag

GRABBED_WEIGHT  equ     4               ; a shift: that square counts for more than all the others
RANK_WEIGHT     equ     10              ; likewise, for more than any distance

        VARS
place_ranks:    ds.l    1

        ROUTINES

; With the coach a drag must end no worse than the sign that it has followed.
; In:  a0 = a byte for each placement, of which the highest is preferred; or 0 for no preference
; Changes no register.
rank_places:
        move.l  a0,place_ranks(a5)
        rts

; An L seldom fits if it is only shifted, so it turns into the nearest place under the pointer.
; In:  d0.w = the square of the carried L that was grabbed, d1.w = where it is let go
; Out: d0.w = placement; NONE and N set if no other place covers that square
place_for_drag:
        movem.l d2-d7/a2-a3,-(sp)
        move.w  d0,d2
        move.w  d1,d3
        moveq   #NONE,d4                ; the nearest so far
        movea.w #$7fff,a3               ; and its distance
        lea     places(a5),a2
        move.w  place_count(a5),d5
        bra     .more
.place: move.w  SPOT_SQUARES(a2),d0
        btst    d3,d0
        beq     .next
        move.b  SPOT_PLACEMENT(a2),d0
        cmp.b   carried(a5),d0
        beq     .next
        bsr     distance_from_drag
        move.l  place_ranks(a5),d0
        beq     .compare
        movea.l d0,a0
        moveq   #0,d0
        move.b  SPOT_PLACEMENT(a2),d0
        move.b  (a0,d0.w),d0
        moveq   #RANK_WEIGHT,d1
        lsl.w   d1,d0
        sub.w   d0,d6
.compare:
        cmpa.w  d6,a3
        ble     .next
        movea.w d6,a3
        move.b  SPOT_PLACEMENT(a2),d4
.next:  addq.l  #SPOT_SIZE,a2
.more:  dbra    d5,.place
        move.b  d4,d0
        ext.w   d0
        movem.l (sp)+,d2-d7/a2-a3
        rts

; In:  d0.b = placement, d2.w = the grabbed square, d3.w = where it is let go
; Out: d6.w = how far that placement's squares are from those of the dragged L
; Changes d7 too.
distance_from_drag:
        bsr     path_of
        movea.l a0,a1
        move.b  carried(a5),d0
        bsr     path_of
        moveq   #0,d6
        moveq   #L_SQUARES-1,d7
.square:
        moveq   #BOARD_SIDE-1,d0        ; the bits of a square's column
        bsr     .apart
        move.w  d0,-(sp)
        moveq   #SQUARE_COUNT-BOARD_SIDE,d0     ; and of its row
        bsr     .apart
        lsr.w   #2,d0
        add.w   (sp)+,d0
        cmp.b   (a0)+,d2
        bne     .add
        lsl.w   #GRABBED_WEIGHT,d0
.add:   add.w   d0,d6
        addq.l  #1,a1
        dbra    d7,.square
        rts

.apart: move.w  d0,d1                   ; (new - old) - (let go - grabbed)
        and.b   (a1),d1
        move.w  d1,-(sp)
        move.w  d0,d1
        and.b   (a0),d1
        sub.w   d1,(sp)
        move.w  d0,d1
        and.w   d3,d1
        sub.w   d1,(sp)
        and.w   d2,d0
        add.w   (sp)+,d0
.size:  neg.w   d0
        bmi     .size
        rts
