; Being started from an icon, whose tool types are the options.
;
; Offers: run_from_workbench

        VARS
icon_base:      ds.l    1
disk_object:    ds.l    1               ; our icon while it is needed, if it can be read

        ROUTINES

; Out: d0.l = return code
run_from_workbench:
        movem.l d2-d3/a2,-(sp)
        movea.l workbench_message(a5),a2
        movea.l sm_ArgList(a2),a2
        move.l  wa_Lock(a2),d1
        OS      dos,CurrentDir
        move.l  d0,d2
        movea.l wa_Name(a2),a0
        bsr     open_icon
        bsr     read_tool_types
        bne     .obeyed
        bsr     prepare_game
.obeyed:
        move.l  d0,d3
        bsr     close_icon
        tst.l   d3
        bne     .leave
        bsr     run_game
        move.l  d0,d3
.leave: move.l  d2,d1
        OS      dos,CurrentDir
        move.l  d3,d0
        movem.l (sp)+,d2-d3/a2
        rts

; A missing icon is no error.
; In:  a0 = the program's name
open_icon:
        move.l  a0,-(sp)
        lea     icon_name,a1
        bsr     open_library
        movea.l (sp)+,a0
        move.l  d0,icon_base(a5)
        beq     .done
        OS      icon,GetDiskObject
        move.l  d0,disk_object(a5)
.done:  rts

close_icon:
        move.l  disk_object(a5),d0
        beq     .library
        movea.l d0,a0
        OS      icon,FreeDiskObject
.library:
        move.l  icon_base(a5),d0
        bra     close_library

; Those that are not ours are left to others.
; Out: d0.l = RETURN_OK and Z set, or RETURN_ERROR after a complaint
read_tool_types:
        move.l  a2,-(sp)
        move.l  disk_object(a5),d0
        beq     .done
        movea.l d0,a0
        move.l  do_ToolTypes(a0),d0
        beq     .done
        movea.l d0,a2
.tool_type:
        move.l  (a2)+,d0
        beq     .done
        movea.l d0,a0
        bsr     read_tool_type
        ble     .tool_type
        bsr     refuse_to_run
.done:  movea.l (sp)+,a2
        rts

        TABLES
icon_name:      dc.b    "icon.library",0
