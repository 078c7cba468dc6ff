# yaml-language-server: $schema=schema.json
# Liking, thanks, advice and complaint: mostly verbs, which come before their cause.

rules:
  - id: liking
    position: precede
    emotion: joy
    inflect: verb
    max_words: 9
    confidence: 0.55
    cues:
      # Standard
      - أحببت
      - أحب
      - أعشق
      - عشقت
      - استمتعت
      - أستمتع
      - يستمتع
      - سعدت
      - فرحت
      - سررت
      - ارتحت
      - تشرفت
      - أمتعنا
      - أمتعني
      - أسعدني
      - سرني
      - أبهجني
      - سعيد/سعيدة/مبسوط/مبسوطة/فخور/معجب/معجبة/راضي/راضية ب/عن
      - أعجبت ب
      - تمتعت
      - تمتعنا
      - أدمنت
      - إعجابي ب
      - سعيد/سعيدة جدا
      - ممتن/ممتنة/ممتنون ل
      - استمتعنا
      - تأثرت
      - اندمجت
      - أمتعتني
      - أسعدتني
      # Dialects
      - حبيت
      - انبسطت
      - تونست
      - استانست
    examples:
      - "أحببت [هدوء المكان]"
      - "استمتعنا [بالرحلة البحرية]"
    counter_examples:
      - "استمتعت جدا"

  - id: pleased-me
    position: either
    emotion: joy
    inflect: none
    prefer: after
    takes: clause
    confidence: 0.55
    cues:
      - (أكثر ما) أعجبني/أعجبتني/أعجبنا/أعجبتنا/يعجبني/تعجبني
      - عجبني/عجبتني/عجبنا/عاجبني/عاجباني/بيعجبني/عجبوني
      - راقني/راقتني
      - راق/راقت/يروق/يرق لي
      - شدني/شدتني/جذبني/جذبتني
      - نال/نالت إعجابي
      - حبيته/حبيتها/أحببته/أحببتها
      - (كل) اللي/الذي عجبني/أعجبني
      - أعجبني/عجبني/يعجبني فيه/فيها/عندهم
      - استهواني/استهوتني/أسرني/أسرتني/لامسني/لامستني
      - أعجبوني/يعجبوني
      - دخل/دخلت مزاجي
    examples:
      - "أعجبني [هدوء المكان]"
      - "[الديكور] لم يعجبني => anger"
    counter_examples:
      - "أعجبني كثيرا"

  - id: displeased-me
    position: either
    emotion: anger
    inflect: none
    prefer: after
    takes: clause
    confidence: 0.55
    cues:
      - ماعجبني/ماعجبتني/مايعجبني/لايعجبني/ماحبيته/ماحبيتها
      - معجبنيش/معجبتنيش/ماعجبنيش/ماعجبتنيش
      - أزعجني/أزعجتني/أزعجنا/يزعجني
      - ضايقني/ضايقتني/يضايقني
      - أغضبني/استفزني/استفزتني/يستفزني
      - قهرني/يقهر/نرفزني/عصبني
    examples:
      - "أزعجني [صوت المولد]"
    counter_examples:
      - "أزعجني جدا"

  - id: disliking
    position: precede
    emotion: anger
    inflect: verb
    max_words: 9
    confidence: 0.3
    cues:
      # Standard
      - كرهت
      - أكره
      - انزعجت
      - تضايقت
      - غضبت
      - استأت
      - عانيت
      - أعاني
      - أشتكي
      - مستاء/مستاءة/منزعج/متضايق/غاضب من
      - حسبي الله (ونعم الوكيل)
      - حرام عليكم
      - تجنب
      - تجنبوا
      - ابتعدوا
      # Egyptian
      - اتضايقت
      - اتخنقت
      - اتنرفزت
      # Gulf
      - انقهرت
      # Levantine
      - عصبت
      - انجلطت
      # Iraqi
      - ضجت
      # Maghrebi
      - تعصبت
      - تغششت
    examples:
      - "كرهت [طول الانتظار]"
    counter_examples:
      - "انزعجت جدا"

  - id: thanks
    position: precede
    emotion: joy
    inflect: none
    negated: cancel
    max_words: 9
    confidence: 0.6
    cues:
      # Standard
      - شكرا
      - أشكر
      - نشكر
      - أشكركم
      - نشكركم
      - أشكرهم
      - الشكر
      - بالشكر
      - شكر
      - شكري
      - تحية
      - الإشادة
      - أشيد
      - أهنئ
      - تهانينا
      - شكرا جزيلا
      - شكر خاص
      # Dialects
      - بشكر
      - مشكورين
      - برافو
      - ميرسي
      - يعطيكم/يعطيهم العافية
      - يعطيك/يعطيكم الصحة
      - عاشت إيدكم
      - تسلم إيديكم
    examples:
      - "شكرا [لموظفي الاستقبال]"
    counter_examples:
      - "شكرا جزيلا"

  - id: recommending
    position: precede
    emotion: joy
    inflect: verb
    takes: phrase
    confidence: 0.55
    cues:
      - أنصح
      - أوصي
      - أرشح
      - ننصح
      - أنصح الجميع/الكل
      - أنصح بشدة
      - لا يفوتكم/يفوتك/تفوتوا/تفوتكم
      - لايفوتكم/لايفوتك
    unless:
      - نصحني/نصحوني
    examples:
      - "أنصح [بزيارة المتحف]"
      - "لا أنصح [بهذا الفندق] => anger"
    counter_examples:
      - "أنصح به"
    known_failures:
      - "أنصح كل من يزور المدينة [بالمتحف]"

  - id: worth-it
    position: either
    emotion: joy
    prefer: after
    confidence: 0.55
    cues:
      - يستحق
      - يستاهل
      - يستحق كل تقدير/احترام/شكر
      - مستاهل
    examples:
      - "يستحق [الزيارة]"
      - "[المنتج] لا يستحق"
    counter_examples:
      - "لا يستحق"

  - id: strong-point
    position: precede
    emotion: joy
    inflect: none
    max_words: 9
    confidence: 0.6
    cues:
      - يتميز
      - تتميز
      - يمتاز
      - تمتاز
      - يميزه
      - يميزها
      - يميزهم
      - يميز
      - ميزته
      - ميزتها
      - ميزتهم
      - الميزة
      - مميزاته
      - مميزاتها
      - مزايا
      - المزايا
      - الإيجابيات
      - إيجابياته
      - الإيجابي
      - أفضل/أحلى/أجمل/أحسن/أروع شي/شيء/حاجة/ما/مافي/مافيه
      - الحلو/الجميل/المميز/الرائع فيه/فيها/أن/أنه
      - (أكثر/أهم) ما يميز/يميزه/يميزها/يميزهم
      - مايميز/مايميزه
      - أفضل/أحلى/أجمل/أحسن/أروع ما/شي/شيء/حاجة فيه/فيها/فيهم/عندهم/عنده/لديهم
      - المميزات
    examples:
      - "يتميز [بموقعه القريب من البحر]"
    counter_examples:
      - "هذا ما يميزه"

  - id: its-strong-point
    position: precede
    emotion: joy
    inflect: noun
    max_words: 9
    confidence: 0.55
    cues:
      - يتميز/تتميز/يمتاز/تمتاز (هذا/هذه) <topics> ب
      - (أكثر/أهم) (ما) يميز (هذا/هذه) <topics>
      - أفضل/أحلى/أجمل/أحسن/أروع ما/شيء/شي/حاجة في (هذا/هذه) <topics>
      - أفضل/أحلى/أجمل مافي (هذا/هذه) <topics>
      - أعجبني/عجبني/يعجبني في (هذا/هذه) <topics>
    examples:
      - "يتميز الفندق [بموقعه]"
    counter_examples:
      - "يتميز الفندق"

  - id: weak-point
    position: precede
    emotion: anger
    inflect: none
    negated: cancel
    max_words: 9
    confidence: 0.6
    cues:
      - عيبه
      - عيبها
      - عيبهم
      - العيب
      - عيوبه
      - عيوبها
      - العيوب
      - يعيبه
      - يعيبها
      - يعيبهم
      - يعيب
      - يعاب
      - مشكلته
      - مشكلتها
      - مشكلتهم
      - مشكلتي
      - المشكلة
      - السلبيات
      - سلبياته
      - السلبية
      - مأخذي
      - عيبه/عيبها/عيبهم/العيب الوحيد
      - مشكلته/مشكلتها/المشكلة/السلبية الوحيدة
      - أسوأ/أسوء شي/شيء/حاجة/ما
      - يؤخذ على/عليه/عليها
      - (أكثر) ما يعيب/يعيبه/يعيبها
      - مايعيب/مايعيبه
      - أسوأ/أسوء ما/شي/شيء/حاجة فيه/فيها/عندهم
    unless:
      - أي/بدون/دون/بلا مشكلة/عيوب
    examples:
      - "عيبه [الزحمة]"
      - "المشكلة أن [المواقف بعيدة]"
    counter_examples:
      - "هذا عيبه الوحيد"

  - id: its-weak-point
    position: precede
    emotion: anger
    inflect: noun
    negated: cancel
    max_words: 9
    confidence: 0.45
    cues:
      - (أكثر) (ما) يعيب (هذا/هذه) <topics>
      - أسوأ/أسوء ما/شيء/شي/حاجة في (هذا/هذه) <topics>
      - يعاب/يؤخذ على (هذا/هذه) <topics>
    examples:
      - "يعيب المطعم [ضيق المكان]"
    counter_examples:
      - "لا يعيب المطعم شيء"
