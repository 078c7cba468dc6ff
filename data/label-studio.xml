<View>
  <Labels name="label" toName="text">
    <Label value="joy" hotkey="1"/>
    <Label value="anger" hotkey="2"/>
    <Label value="sadness" hotkey="3"/>
    <Label value="surprise" hotkey="4"/>
    <Label value="disgust" hotkey="5"/>
    <Label value="fear" hotkey="6"/>
    <Label value="cue" hotkey="7" background="gray"/>
  </Labels>
  <View style="direction: rtl; font-size: 20px">
    <Text name="text" value="$text"/>
  </View>
</View>
