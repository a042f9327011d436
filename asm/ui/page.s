; The page on show, and the device in use.
;
; Offers: show_page, use_keyboard, use_mouse, use_joystick, page, device

        rsreset
DEVICE_KEYBOARD rs.b    1
DEVICE_MOUSE    rs.b    1
DEVICE_JOYSTICK rs.b    1
DEVICE_COUNT    rs.b    0

        VARS
page:           ds.w    1
device:         ds.w    1               ; the one used last, which the help line describes

        ROUTINES

; No routine here changes a register.

; In:  d0.w = page
show_page:
        move.w  d0,page(a5)
        rts

use_keyboard:
        move.w  #DEVICE_KEYBOARD,device(a5)
        rts

use_mouse:
        move.w  #DEVICE_MOUSE,device(a5)
        rts

use_joystick:
        move.w  #DEVICE_JOYSTICK,device(a5)
        rts
