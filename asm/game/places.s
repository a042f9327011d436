; The new places where the L to move fits, in the order of their corners.
;
; Offers: list_places, place_after, place_before, is_place, squares_within_reach, place_count,
;         place_corners

        rsreset                         ; as in placements_in_order
SPOT_SQUARES    rs.w    1
SPOT_GRIP       rs.b    1
SPOT_PLACEMENT  rs.b    1
SPOT_SIZE       rs.b    0

ORIENTATION_BITS equ    3

        VARS
places:         ds.b    MOST_MOVES/MOVES_PER_PAIR*SPOT_SIZE
place_count:    ds.w    1
place_corners:  ds.w    1               ; squares

        ROUTINES

; In:  d0.b = the L's placement, d1.w = the squares of the other pieces
list_places:
        movem.l d2-d5,-(sp)
        lea     placements_in_order,a0
        lea     places(a5),a1
        moveq   #0,d4
        moveq   #0,d5
        moveq   #PLACEMENT_COUNT-1,d2
.spot:  move.w  (a0),d3
        addq.l  #SPOT_SIZE,a0
        and.w   d1,d3
        dbeq    d2,.spot
        bne     .done
        cmp.b   SPOT_PLACEMENT-SPOT_SIZE(a0),d0
        beq     .old
        move.l  -SPOT_SIZE(a0),(a1)+
        addq.w  #1,d4
        move.b  SPOT_GRIP-SPOT_SIZE(a0),d3
        lsr.b   #ORIENTATION_BITS,d3
        bset    d3,d5
.old:   dbra    d2,.spot
.done:  move.w  d4,place_count(a5)
        move.w  d5,place_corners(a5)
        movem.l (sp)+,d2-d5
        rts

; This and the next go round at the end. There must be a place.
; In:  d0.b = a grip: 8*corner+orientation
; Out: d0.b = placement
place_after:
        lea     places-SPOT_SIZE(a5),a0
        move.w  place_count(a5),d1
        subq.w  #1,d1
.place: addq.l  #SPOT_SIZE,a0
        cmp.b   SPOT_GRIP(a0),d0
        dblo    d1,.place
        blo     .found
        lea     places(a5),a0
.found: move.b  SPOT_PLACEMENT(a0),d0
        rts

place_before:
        moveq   #SPOT_SIZE,d1
        mulu    place_count(a5),d1
        lea     places(a5),a0
        adda.w  d1,a0
        lea     -SPOT_SIZE(a0),a1
        move.w  place_count(a5),d1
        subq.w  #1,d1
.place: subq.l  #SPOT_SIZE,a0
        cmp.b   SPOT_GRIP(a0),d0
        dbhi    d1,.place
        bhi     .found
        movea.l a1,a0
.found: move.b  SPOT_PLACEMENT(a0),d0
        rts

; In:  d0.b = placement
; Out: Z clear if it is one of the places
is_place:
        bsr     squares_of_placement
        ; falls through

; In:  d0.w = squares
; Out: d0.w = the squares of all the places that cover them; Z set if none does
squares_within_reach:
        movem.l d2-d3,-(sp)
        lea     places(a5),a0
        move.w  d0,d2
        moveq   #0,d0
        move.w  place_count(a5),d1
        bra     .more
.place: move.w  (a0),d3
        and.w   d2,d3
        cmp.w   d2,d3
        bne     .next
        or.w    (a0),d0
.next:  addq.l  #SPOT_SIZE,a0
.more:  dbra    d1,.place
        movem.l (sp)+,d2-d3
        tst.w   d0
        rts
