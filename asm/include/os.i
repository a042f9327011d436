; The AmigaOS constants and structure offsets in use. All exist in Kickstart 1.2.

; exec
EXEC_BASE_ADDRESS equ   4
OLDEST_OS       equ     33
VBlankFrequency equ     530             ; ExecBase

LN_TYPE         equ     8               ; Node
LN_NAME         equ     10
NT_INTERRUPT    equ     2
NT_MSGPORT      equ     4
NT_MESSAGE      equ     5
LH_HEAD         equ     0               ; List
LH_TAIL         equ     4
LH_TAILPRED     equ     8
MP_SIGBIT       equ     15              ; MsgPort
MP_SIGTASK      equ     16
MP_MSGLIST      equ     20
MP_SIZE         equ     34
MN_REPLYPORT    equ     14              ; Message
MN_LENGTH       equ     18
IS_DATA         equ     14              ; Interrupt
IS_CODE         equ     18
IS_SIZE         equ     22
IO_DEVICE       equ     20              ; IORequest
IO_COMMAND      equ     28
IO_FLAGS        equ     30
IO_ACTUAL       equ     32              ; IOStdReq
IO_LENGTH       equ     36
IO_DATA         equ     40
IO_OFFSET       equ     44
IOSTD_SIZE      equ     48
CMD_READ        equ     2
CMD_WRITE       equ     3
CMD_CLEAR       equ     5
DEV_BEGINIO     equ     -30

MEMF_ANY        equ     0
MEMF_CHIP       equ     2

ALERT_NO_LIBRARY equ    $00030000       ; AT_Recovery and AG_OpenLib

; dos
pr_MsgPort      equ     92              ; Process
pr_CLI          equ     172
pr_WindowPtr    equ     184
cli_CommandDir  equ     8               ; CommandLineInterface
cli_CommandName equ     16
fib_DirEntryType equ    4               ; FileInfoBlock
fib_SIZEOF      equ     260
id_UnitNumber   equ     4               ; InfoData
id_NumBlocks    equ     12
id_VolumeNode   equ     28
id_SIZEOF       equ     36
dl_VolumeDate   equ     16              ; DeviceList
dl_Name         equ     40
ds_SIZEOF       equ     12              ; DateStamp
ROOT_NAME       equ     432             ; a floppy's root block
ROOT_CREATED    equ     484
sp_Pkt          equ     20              ; StandardPacket
sp_SIZEOF       equ     68
dp_Link         equ     0               ; DosPacket
dp_Port         equ     4
dp_Type         equ     8
ACTION_FLUSH    equ     27
ACCESS_READ     equ     -2
MODE_OLDFILE    equ     1005
MODE_NEWFILE    equ     1006
ERROR_NO_FREE_STORE equ 103
ERROR_OBJECT_EXISTS equ 203
ERROR_OBJECT_NOT_FOUND equ 205
ERROR_DISK_NOT_VALIDATED equ 213
ERROR_DISK_WRITE_PROTECTED equ 214
ERROR_DEVICE_NOT_MOUNTED equ 218
ERROR_DISK_FULL equ     221
ERROR_NO_DISK   equ     226
SIGBREAKB_CTRL_C equ    12

RETURN_OK       equ     0
RETURN_WARN     equ     5
RETURN_ERROR    equ     10
RETURN_FAIL     equ     20

; workbench
sm_ArgList      equ     36              ; WBStartup
wa_Lock         equ     0               ; WBArg
wa_Name         equ     4
do_ToolTypes    equ     54              ; DiskObject

; graphics
bm_BytesPerRow  equ     0               ; BitMap
bm_Planes       equ     8
vp_ColorMap     equ     4               ; ViewPort
rp_BitMap       equ     4               ; RastPort

; intuition
sc_ViewPort     equ     44              ; Screen
sc_RastPort     equ     84
CUSTOMSCREEN    equ     $000f
SCREENBEHIND    equ     $0080
SCREENQUIET     equ     $0100

nw_Screen       equ     30              ; NewWindow
nw_SIZE         equ     48
wd_Flags        equ     24              ; Window
wd_UserPort     equ     86
SIMPLE_REFRESH  equ     $00000040
BACKDROP        equ     $00000100
REPORTMOUSE     equ     $00000200
BORDERLESS      equ     $00000800
ACTIVATE        equ     $00001000
WINDOWACTIVE    equ     $00002000
RMBTRAP         equ     $00010000
NOCAREREFRESH   equ     $00020000

im_Class        equ     20              ; IntuiMessage
im_Code         equ     24
im_MouseX       equ     32
im_Seconds      equ     36
im_Micros       equ     40
MOUSEBUTTONS    equ     $0008
MOUSEMOVE       equ     $0010
RAWKEY          equ     $0400
ACTIVEWINDOW    equ     $00040000
SELECTDOWN      equ     $68
SELECTUP        equ     $e8
MENUDOWN        equ     $69
ie_Class        equ     4               ; InputEvent
ie_Code         equ     6
ie_Qualifier    equ     8
ie_SIZEOF       equ     22
IECLASS_RAWKEY  equ     1
CONU_LIBRARY    equ     -1              ; console.device with no window
CON_RAWKEYCONVERT equ   -48
IEQUALIFIERB_CONTROL equ 3
IEQUALIFIER_COMMANDS equ $c0            ; either Amiga key
IEQUALIFIERB_REPEAT equ 9

; audio.device
ioa_Data        equ     34              ; IOAudio
ioa_Length      equ     38
ioa_Period      equ     42
ioa_Volume      equ     44
ioa_Cycles      equ     46
ioa_SIZEOF      equ     68
ADIOF_PERVOL    equ     $10

; trackdisk.device
IOTD_SIZE       equ     56              ; IOExtTD
TD_SECTOR       equ     512
TD_MOTOR        equ     9
TD_CHANGENUM    equ     13
TD_CHANGESTATE  equ     14

; hardware
INTB_VERTB      equ     5
JOY1DAT         equ     $dff00c
CIAA_PRA        equ     $bfe001
CIAF_GAMEPORT1  equ     $80             ; low while fire is held
