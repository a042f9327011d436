; The game's own Intuition screen, and a borderless window on it for input.
;
; The view paints straight into the screen's planes. Flipping between two bitmaps would need
; CUSTOMBITMAP, which AROS ignores, so tearing is avoided by keeping clear of the beam instead.
;
; Offers: open_display, close_display, update_display, bring_to_front, window,
;         graphics_base, screen_title

FIRST_BEAM_LINE equ     44              ; of a screen at the top of a standard display
BEAM_LEAD       equ     32              ; lines that the beam travels while a field is painted
BEAM_SLACK      equ     4
POINTER_BYTES   equ     4*POINTER_HEIGHT+8

        VARS
intuition_base: ds.l    1
graphics_base:  ds.l    1
screen:         ds.l    1
window:         ds.l    1
screen_planes:  ds.l    PLANE_COUNT
pointer_image:  ds.l    1
loaded_palette: ds.w    COLOUR_COUNT
first_palette:  ds.w    COLOUR_COUNT    ; what the screen opened with

        ROUTINES

; Call close_display afterwards, even if this fails.
; Out: Z set; or Z clear and d0.w = the message that says what failed
open_display:
        lea     intuition_name,a1
        bsr     open_library
        move.l  d0,intuition_base(a5)
        beq     .no_library
        lea     graphics_name,a1
        bsr     open_library
        move.l  d0,graphics_base(a5)
        beq     .no_library
        moveq   #POINTER_BYTES,d0
        moveq   #MEMF_CHIP,d1
        OS      exec,AllocMem
        move.l  d0,pointer_image(a5)
        beq     .no_memory
        bsr     open_screen
        bne     .no_screen
        bsr     open_window
        bne     .no_memory
        bsr     show_pointer
        bsr     remember_palette
        bsr     hide_picture
        bsr     bring_to_front
        OS      graphics,WaitBlit       ; Intuition may still be clearing the window
        moveq   #0,d0
        rts
.no_library:
        moveq   #MESSAGE_NO_LIBRARY,d0
        rts
.no_memory:
        moveq   #MESSAGE_NO_MEMORY,d0
        rts
.no_screen:
        moveq   #MESSAGE_NO_SCREEN,d0
        rts

bring_to_front:
        movea.l screen(a5),a0
        OS      intuition,ScreenToFront
        rts

; Out: Z set if there is a screen with planes that the view can paint
open_screen:
        lea     new_screen,a0
        OS      intuition,OpenScreen
        move.l  d0,screen(a5)
        beq     .failed
        movea.l d0,a0
        moveq   #0,d0
        OS      intuition,ShowTitle
        movea.l screen(a5),a0
        movea.l sc_RastPort+rp_BitMap(a0),a0
        cmp.w   #ROW_BYTES,bm_BytesPerRow(a0)
        bne     .failed
        addq.l  #bm_Planes,a0
        lea     screen_planes(a5),a1
        moveq   #PLANE_COUNT-1,d0
.plane: move.l  (a0)+,(a1)+
        dbeq    d0,.plane
        beq     .failed                 ; a graphics card's screen
        moveq   #0,d0
        rts
.failed:
        moveq   #1,d0
        rts

; Out: Z set if it has opened
open_window:
        lea     new_window+nw_SIZE,a0
        moveq   #nw_SIZE/4-1,d0
.copy:  move.l  -(a0),-(sp)
        dbra    d0,.copy
        movea.l sp,a0
        move.l  screen(a5),nw_Screen(a0)
        OS      intuition,OpenWindow
        lea     nw_SIZE(sp),sp
        move.l  d0,window(a5)
        INVERT_Z
        rts

show_pointer:
        movem.l d2-d3,-(sp)
        lea     pointer_sprite,a0
        movea.l pointer_image(a5),a1
        moveq   #POINTER_BYTES/4-1,d0
.copy:  move.l  (a0)+,(a1)+
        dbra    d0,.copy
        movea.l window(a5),a0
        movea.l pointer_image(a5),a1
        moveq   #POINTER_HEIGHT,d0
        moveq   #16,d1
        moveq   #-1,d2                  ; Intuition's offset for a sprite's leftmost pixel
        moveq   #0,d3
        OS      intuition,SetPointer
        movem.l (sp)+,d2-d3
        rts

remember_palette:
        movem.l d2/a2,-(sp)
        lea     first_palette+2*COLOUR_COUNT(a5),a2
        moveq   #COLOUR_COUNT-1,d2
.colour:
        movea.l screen(a5),a0
        movea.l sc_ViewPort+vp_ColorMap(a0),a0
        move.l  d2,d0
        OS      graphics,GetRGB4
        move.w  d0,-(a2)
        dbra    d2,.colour
        movem.l (sp)+,d2/a2
        rts

; Close whatever open_display opened.
close_display:
        move.l  window(a5),d0
        beq     .screen
        movea.l d0,a0
        OS      intuition,ClearPointer
        movea.l window(a5),a0
        OS      intuition,CloseWindow
        lea     first_palette(a5),a0    ; AROS would leave our colours on the next screen
        bsr     stage_palette
        bsr     load_palette
.screen:
        move.l  screen(a5),d0
        beq     .pointer
        movea.l d0,a0
        OS      intuition,CloseScreen
.pointer:
        move.l  pointer_image(a5),d0
        beq     .libraries
        movea.l d0,a1
        moveq   #POINTER_BYTES,d0
        OS      exec,FreeMem
.libraries:
        move.l  graphics_base(a5),d0
        bsr     close_library
        move.l  intuition_base(a5),d0
        bra     close_library

; Redraw. A new page takes several frames to paint, and is hidden meanwhile.
update_display:
        HOST    PAGE
        tst.w   d1
        beq     .changes
        bsr     hide_picture
        OS      graphics,WaitTOF
        suba.l  a1,a1
        bra     .redraw
.changes:
        lea     avoid_beam,a1
.redraw:
        lea     screen_planes(a5),a0
        HOST    REDRAW
        HOST    PALETTE
        lea     loaded_palette(a5),a1
        moveq   #COLOUR_COUNT-1,d0
.same:  cmpm.w  (a0)+,(a1)+
        dbne    d0,.same
        beq     .done
        HOST    PALETTE
        bsr     stage_palette
        OS      graphics,WaitTOF        ; AROS changes colours in mid-frame
        bra     load_palette
.done:  rts

; Give every pen the background's colour.
hide_picture:
        lea     base_palette,a0
        bsr     stage_palette
        lea     loaded_palette(a5),a0
        moveq   #(1<<PLANE_COUNT)-1,d0
.pen:   move.w  #RGB_BACKGROUND,(a0)+
        dbra    d0,.pen
        ; falls through

load_palette:
        movea.l screen(a5),a0
        lea     sc_ViewPort(a0),a0
        lea     loaded_palette(a5),a1
        moveq   #COLOUR_COUNT,d0
        OS      graphics,LoadRGB4
        rts

; In:  a0 = colours for load_palette
stage_palette:
        lea     loaded_palette(a5),a1
        moveq   #COLOUR_COUNT-1,d0
.copy:  move.w  (a0)+,(a1)+
        dbra    d0,.copy
        rts

; Wait until some rows can be painted without the beam crossing them. The board is painted from
; the top about as fast as the beam moves, so it needs only the head start of a new frame.
; In:  d0.w = top, d1.w = how many
avoid_beam:
        cmp.w   #BEAM_LEAD,d1
        bls     .field
        OS      graphics,WaitTOF
        rts
.field: movem.l d2-d3,-(sp)
        moveq   #FIRST_BEAM_LINE-BEAM_LEAD,d2
        add.w   d0,d2
        moveq   #BEAM_LEAD+BEAM_SLACK,d3
        add.w   d1,d3
.wait:  OS      graphics,VBeamPos
        sub.w   d2,d0
        cmp.w   d3,d0
        blo     .wait
        movem.l (sp)+,d2-d3
        rts

        TABLES
new_screen:
        dc.w    0,0,SCREEN_WIDTH,SCREEN_HEIGHT,PLANE_COUNT
        dc.b    0,0                     ; pens
        dc.w    0,CUSTOMSCREEN|SCREENQUIET|SCREENBEHIND
        dc.l    0,screen_title,0,0      ; font, title, gadgets, bitmap
new_window:
        dc.w    0,0,SCREEN_WIDTH,SCREEN_HEIGHT
        dc.b    0,0                     ; pens
        dc.l    RAWKEY|MOUSEBUTTONS|MOUSEMOVE|ACTIVEWINDOW
        dc.l    BACKDROP|BORDERLESS|ACTIVATE|REPORTMOUSE|RMBTRAP|SIMPLE_REFRESH|NOCAREREFRESH
        dc.l    0,0,0,0,0               ; gadgets, check mark, title, screen, bitmap
        dc.w    0,0,0,0,CUSTOMSCREEN
        ASSERT  (*-new_window)=nw_SIZE
screen_title:   dc.b    "L-peli",0
graphics_name:  dc.b    "graphics.library",0
